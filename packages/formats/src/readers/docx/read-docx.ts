/** WordprocessingML (ECMA-376, part 1, chapter 17) as a stream of tags, with no tree in memory. */
import type { Document, ReaderJob } from '@sumwright/core';
import { Parser } from 'htmlparser2';
import { type BlockKind, DocumentBuilder } from '../document-builder.js';
import { BULLET, isBoldHeading, joinWrapped, type Stretch, superscript } from '../inline.js';
import { isCaption } from '../prose.js';
import { partsOf } from './parts.js';

/** Built-in styles have English names in every language of Word; only their ids are translated. */
const STYLE_KINDS: readonly (readonly [RegExp, BlockKind])[] = [
  [/^(?:heading ?\d|title|subtitle|toc ?heading)$/i, 'heading'],
  [/caption|^(?:toc ?\d|table of figures|bibliography|author|date)$/i, 'caption'],
  [/\bcode\b|sourcecode|preformatted|verbatim/i, 'code'],
];

/** Text boxes, moved and deleted text, the former state of what was changed, and phonetic guides. */
const UNREAD = new Set([
  'txbxContent',
  'Fallback',
  'moveFrom',
  'del',
  'pPrChange',
  'tblGridChange',
  'rPrChange',
  'rt',
]);
const CHARACTERS = new Map([
  ['tab', ' '],
  ['noBreakHyphen', '-'],
]);
/** Hidden, and struck through once or twice. */
const HIDING = new Set(['vanish', 'strike', 'dstrike']);
const FIXED_WIDTH = /courier|consolas|menlo|mono\b/i;

const local = (name: string) => name.slice(name.indexOf(':') + 1);
const isOn = (value: string | undefined) => value !== '0' && value !== 'false';

function kindsOfStyles(xml: string): (id: string) => BlockKind | undefined {
  const styles = new Map<string, Record<string, string>>();
  let style: Record<string, string> = {};
  const onopentag = (name: string, attributes: Record<string, string>) => {
    if (name === 'w:style') styles.set(attributes['w:styleId'], (style = {}));
    else if (name === 'w:name' || name === 'w:basedOn') style[name] = attributes['w:val'];
  };
  new Parser({ onopentag }, { xmlMode: true }).end(xml);
  return (first) => {
    const visited = new Set<string>();
    for (
      let id: string | undefined = first;
      id && !visited.has(id);
      id = styles.get(id)?.['w:basedOn']
    ) {
      visited.add(id);
      const name = styles.get(id)?.['w:name'] ?? id;
      const kind = STYLE_KINDS.find(([pattern]) => pattern.test(name))?.[1];
      if (kind) return kind;
    }
    return undefined;
  };
}

export function readDocx(job: ReaderJob): Document {
  const { body, styles, properties } = partsOf(job);
  const kindOfStyle = kindsOfStyles(styles);
  const builder = new DocumentBuilder(job);
  const newLine = () => ({ text: '', bold: true });
  const newParagraph = () => ({ lines: [] as Stretch[], style: '', fixedWidth: true });
  const newRun = () => ({ hidden: false, bold: false, raised: false, fixedWidth: false });
  let paragraph = newParagraph();
  let line = newLine();
  let run = newRun();
  let unread = 0;
  /** The number of columns of each open table. */
  const tables: number[] = [];
  let inText = false;

  /** A table of one column is only a box around prose. */
  const inTable = () => tables.some((columns) => columns !== 1);

  /** Many people make code with a font, and use no style. */
  function kindOf(part: Stretch): BlockKind {
    const { text } = part;
    const styled = kindOfStyle(paragraph.style);
    if (styled) return styled;
    if (paragraph.fixedWidth && /[{}=;]|^\$ /.test(text) && !/\w[.!?]$/.test(text)) return 'code';
    if (isBoldHeading(part)) return 'heading';
    return isCaption(text) ? 'caption' : 'paragraph';
  }

  function endLine() {
    paragraph.lines.push(line);
    line = newLine();
  }

  function endParagraph() {
    endLine();
    for (const part of joinWrapped(paragraph.lines)) {
      if (inTable()) builder.write(` ${part.text}`);
      else {
        const kind = kindOf(part);
        builder.begin(kind).write(kind === 'paragraph' ? part.text.replace(BULLET, '') : part.text);
      }
    }
    paragraph = newParagraph();
  }

  const parser = new Parser(
    {
      onopentag(tag, attributes) {
        const name = local(tag);
        if (unread > 0 || UNREAD.has(name)) unread++;
        else if (name === 't') inText = true;
        else if (name === 'r') run = newRun();
        else if (name === 'b') run.bold = isOn(attributes['w:val']);
        else if (HIDING.has(name)) run.hidden ||= isOn(attributes['w:val']);
        else if (name === 'vertAlign') run.raised = attributes['w:val'] === 'superscript';
        else if (name === 'br' || name === 'cr') endLine();
        else if (name === 'rFonts') run.fixedWidth = FIXED_WIDTH.test(attributes['w:ascii'] ?? '');
        else if (name === 'pStyle') paragraph.style = attributes['w:val'];
        else if (name === 'tbl') tables.push(0);
        else if (name === 'gridCol') tables[tables.length - 1]++;
        else if (name === 'tr') builder.begin('table');
        else line.text += CHARACTERS.get(name) ?? '';
      },
      ontext(text) {
        if (!inText || run.hidden) return;
        line.text += run.raised ? superscript(line.text, text) : text;
        line.bold &&= run.bold;
        paragraph.fixedWidth &&= run.fixedWidth;
      },
      onclosetag(tag) {
        const name = local(tag);
        inText = false;
        if (unread > 0) unread--;
        else if (name === 'tbl') tables.pop();
        else if (name === 'p') endParagraph();
      },
    },
    { xmlMode: true },
  );
  parser.end(body);
  return builder.finish({ date: /:created[^>]*>(\d{4}-\d\d-\d\d)/.exec(properties)?.[1] });
}
