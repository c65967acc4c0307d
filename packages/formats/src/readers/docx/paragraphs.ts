/** WordprocessingML (ECMA-376, part 1, chapter 17) as a list of paragraphs. */
import { checkLimit, type ReaderJob } from '@sumwright/core/runtime';
import { type Stretch, superscript } from '../inline.js';
import { type Format, OTHER_FORMATS, setProperty, stylesOf } from './styles.js';
import { walk } from './xml.js';

/** A cell of a table, or a text box. Each is one object. */
export interface Frame {
  /** Of a cell. */
  readonly row?: Row;
}

interface Row {
  cells: number;
  /** Tables are numbered in the order of the text. */
  readonly table: number;
}

export interface Paragraph {
  /** Between its line breaks. */
  readonly lines: Stretch[];
  readonly format: Format;
  fixedWidth: boolean;
  readonly frame: Frame | undefined;
}

/** A drawing's copy for older programs, moved and deleted text, and phonetic guides. */
const UNREAD = new Set(['Fallback', 'moveFrom', 'del', 'rt', ...OTHER_FORMATS]);
const CHARACTERS = new Map([
  ['tab', ' '],
  ['noBreakHyphen', '-'],
]);

/** A paragraph that is being read. One in a text box lies within the one that holds the box. */
interface Open extends Paragraph {
  line: Stretch;
  run: Format | undefined;
  readonly boxed: Paragraph[];
}

const newLine = () => ({ text: '', bold: true });

/** The paragraphs that show text, each followed by its text boxes, and how much text is hidden. */
export function paragraphsOf(body: string, styles: string, job: ReaderJob) {
  const styleOf = stylesOf(styles, job.name);
  const paragraphs: Paragraph[] = [];
  const open: Open[] = [];
  const frames: Frame[] = [];
  const rows: Row[] = [];
  const tables: number[] = [];
  let tableCount = 0;
  let inText = false;
  let size = 0;
  let hidden = 0;

  function write(paragraph: Open, text: string) {
    const { format, run = {}, line } = paragraph;
    const has = (name: keyof Format) => run[name] ?? format[name];
    if (has('vanish') || has('strike') || has('dstrike')) return void (hidden += text.length);
    checkLimit(job.limits, 'text', (size += text.length), job.name);
    line.text += run.raised ? superscript(line.text, text) : text;
    if (text.trim() === '') return;
    line.bold &&= !!run.bold;
    paragraph.fixedWidth &&= !!run.fixedWidth;
  }

  function endLine(paragraph: Open) {
    const { lines, line } = paragraph;
    // One empty line says all that several do.
    if (line.text !== '' || lines.at(-1)?.text) lines.push(line);
    paragraph.line = newLine();
  }

  function endParagraph(paragraph: Open) {
    endLine(paragraph);
    const { lines, format, fixedWidth, frame, boxed } = paragraph;
    const list = open.at(-1)?.boxed ?? paragraphs;
    if (lines.some(({ text }) => /\S/.test(text))) list.push({ lines, format, fixedWidth, frame });
    for (const inner of boxed) list.push(inner);
  }

  walk(body, job.name, UNREAD, {
    open(name, attributes) {
      const paragraph = open.at(-1);
      if (name === 'p') {
        const content = { lines: [], boxed: [], line: newLine(), fixedWidth: true };
        open.push({ ...content, format: {}, run: undefined, frame: frames.at(-1) });
      } else if (name === 'tbl') tables.push(++tableCount);
      else if (name === 'tr') rows.push({ cells: 0, table: tables.at(-1) ?? 0 });
      else if (name === 'txbxContent') frames.push({});
      else if (name === 'tc') {
        const row = rows.at(-1) ?? { cells: 0, table: 0 };
        row.cells++;
        frames.push({ row });
      } else if (!paragraph) return;
      else if (name === 'r') paragraph.run = {};
      else if (name === 't') inText = true;
      else if (name === 'pStyle')
        Object.assign(paragraph.format, styleOf(attributes['w:val'] ?? ''));
      else if (name === 'outlineLvl') setProperty(paragraph.format, name, attributes);
      // Outside a run, properties are those of the paragraph's mark.
      else if (!paragraph.run) return;
      else if (name === 'rStyle')
        paragraph.run = { ...styleOf(attributes['w:val'] ?? ''), ...paragraph.run };
      else if (name === 'br' || name === 'cr') endLine(paragraph);
      else if (CHARACTERS.has(name)) write(paragraph, CHARACTERS.get(name) ?? '');
      else setProperty(paragraph.run, name, attributes);
    },
    text(text) {
      if (inText) write(open[open.length - 1], text);
    },
    close(name) {
      inText = false;
      if (name === 'tbl') tables.pop();
      else if (name === 'tr') rows.pop();
      else if (name === 'tc' || name === 'txbxContent') frames.pop();
      else if (name === 'p') endParagraph(open.pop() as Open);
    },
  });
  return { paragraphs, hidden };
}
