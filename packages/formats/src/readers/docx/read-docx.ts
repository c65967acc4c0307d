import type { Document, ReaderJob } from '@sumwright/core';
import { type BlockKind, DocumentBuilder } from '../document-builder.js';
import { BULLET, isBoldHeading, joinWrapped, type Stretch } from '../inline.js';
import { isProse } from '../prose.js';
import { type Frame, type Paragraph, paragraphsOf } from './paragraphs.js';
import { partsOf } from './parts.js';
import { writeTranscript } from './transcript.js';

const textOf = ({ lines }: Paragraph) => lines.map(({ text }) => text).join(' ');

function kindOf({ format, fixedWidth }: Paragraph, part: Stretch): BlockKind {
  const { text } = part;
  if (format.kind) return format.kind;
  // Many people make code with a font, and use no style.
  if (fixedWidth && /[{}=;]|^\$ /.test(text) && !/\w[.!?]$/.test(text)) return 'code';
  // Contracts give an outline level to their clauses, which are prose.
  return isBoldHeading(part) || (format.level && !isProse(text)) ? 'heading' : 'paragraph';
}

/** Characters. A table of data may have a remark of this length, and no other prose. */
const LONGEST_REMARK = 40;

function framesWithProse(paragraphs: readonly Paragraph[]): Set<Frame | undefined> {
  const prose = paragraphs.filter((paragraph) => paragraph.frame && isProse(textOf(paragraph)));
  const sizes = new Map<number | undefined, number>();
  for (const paragraph of prose) {
    const table = paragraph.frame?.row?.table;
    sizes.set(table, (sizes.get(table) ?? 0) + textOf(paragraph).length);
  }
  const isKept = ({ frame }: Paragraph) =>
    !frame?.row || (sizes.get(frame.row.table) ?? 0) > LONGEST_REMARK;
  // A table of one column is only a box around prose.
  const boxed = paragraphs.filter(({ frame }) => frame?.row?.cells === 1);
  return new Set([...prose.filter(isKept), ...boxed].map(({ frame }) => frame));
}

function writeBlocks(paragraphs: readonly Paragraph[], builder: DocumentBuilder): void {
  const withProse = framesWithProse(paragraphs);
  /** The row whose cells of data are being written as one block. */
  let row: Frame['row'];
  for (const paragraph of paragraphs) {
    const { frame, format, lines } = paragraph;
    if (frame && !withProse.has(frame)) {
      if (!frame.row || frame.row !== row) builder.begin(frame.row ? 'table' : 'caption');
      builder.write(` ${textOf(paragraph)}`);
      row = frame.row;
      continue;
    }
    row = undefined;
    for (const part of joinWrapped(lines)) {
      const kind = kindOf(paragraph, part);
      const text = kind === 'paragraph' ? part.text.trimStart().replace(BULLET, '') : part.text;
      builder.begin(kind, { level: format.level }).write(text);
    }
  }
}

export async function readDocx(job: ReaderJob): Promise<Document> {
  const { body, styles, footnotes, properties } = await partsOf(job);
  const { paragraphs, hidden } = paragraphsOf(body, styles, job);
  const builder = new DocumentBuilder(job);
  if (!writeTranscript(paragraphs, builder)) writeBlocks(paragraphs, builder);
  return builder.finish(
    { date: /:created[^<>]{0,200}>(\d{4}-\d\d-\d\d)/.exec(properties)?.[1] },
    { 'hidden or struck text': hidden, footnotes: footnotes.replace(/<[^<>]*>/g, '').length },
  );
}
