import { type Block, type Document, PROSE_BLOCKS, type Span } from '@sumwright/core/runtime';
import { speakerOf } from './authorship.js';
import type { Conventions } from './conventions.js';
import { datelineLength } from './datelines.js';
import { messageOf } from './message.js';
import { plainBlocks } from './plain-text.js';
import { type Heading, headingReader } from './sections.js';
import { sentencesIn, skipSpace } from './sentences.js';
import { labelsOf } from './speakers.js';

export interface Paragraph {
  readonly speaker?: string;
  /** Those between it and the paragraph before. */
  readonly headings?: readonly Heading[];
  readonly sentences: Span[];
}

type Extent = Omit<Block, 'kind'>;

/** A byline or a summary may stand above the paragraph that has the dateline. */
const TOP_PARAGRAPHS = 3;

/** A document's prose, cut into paragraphs and sentences. */
export function* paragraphsOf(document: Document, conventions: Conventions): Generator<Paragraph> {
  const { sentences } = document;
  const writer = speakerOf(document);
  const { text: own, forwarded } =
    writer && !sentences ? messageOf(document) : { text: document.text, forwarded: [] };
  const text = conventions.withUsualStops?.(own) ?? own;
  const given = document.blocks?.filter(({ kind }) => PROSE_BLOCKS.has(kind));
  const marked = given?.map((block) => withoutLabel(text, block));
  if (sentences) {
    const paragraphs = marked ? groupByBlock(sentences, marked) : groupByGap(text, sentences);
    return yield* paragraphs.map(({ speaker = writer, sentences }) => ({ speaker, sentences }));
  }
  const plain = marked ? [] : plainBlocks({ ...document, text }, conventions);
  const blocks = marked
    ? withSpeakers(text, marked)
    : plain.filter(({ kind }) => kind !== 'heading');
  const headingsAbove = headingReader(document, document.blocks ?? plain);
  let sender = -1;
  for (const [at, { start, end, speaker: label }] of blocks.entries()) {
    if (start >= end) continue;
    while (forwarded[sender + 1]?.start <= start) sender++;
    const speaker = label ?? forwarded[sender]?.speaker ?? writer;
    const dateline = speaker ? 0 : datelineLength(text.slice(start, end), at < TOP_PARAGRAPHS);
    yield {
      speaker,
      headings: headingsAbove(start),
      sentences: sentencesIn(text, [start + dateline, end], conventions),
    };
  }
}

/** A transcript that was saved as Word, Markdown or PDF has its labels in its paragraphs. */
function withSpeakers(text: string, blocks: readonly Extent[]): readonly Extent[] {
  if (blocks.some(({ speaker }) => speaker)) return blocks;
  const labels = labelsOf(
    blocks.map(({ start, end }) => ({ text: text.slice(start, end), start, afterGap: true })),
  );
  // A manual labels many of its paragraphs too, with the names of parameters.
  const named = labels.filter((label) => label && !/^\p{Ll}/u.test(label.speaker));
  if (named.length * 2 < blocks.length) return blocks;
  let speaker: string | undefined;
  return blocks.map(({ start, end }, at) => {
    speaker = labels[at]?.speaker ?? speaker;
    return { start: start + (labels[at]?.length ?? 0), end, speaker };
  });
}

function withoutLabel(text: string, { start, end, speaker }: Block): Extent {
  const own = text.slice(start, end);
  let first = skipSpace(own, 0);
  if (speaker && own.startsWith(`${speaker}:`, first)) first += speaker.length + 1;
  return { start: start + first, end, speaker };
}

function groupByBlock(sentences: readonly Span[], blocks: readonly Extent[]): Paragraph[] {
  let next = 0;
  return blocks.map(({ start, end, speaker }) => {
    const own: Span[] = [];
    for (; next < sentences.length && sentences[next][0] < end; next++) {
      const [from, to] = sentences[next];
      if (to > start) own.push([Math.max(from, start), to]);
    }
    return { speaker, sentences: own };
  });
}

function groupByGap(text: string, sentences: readonly Span[]): Paragraph[] {
  const paragraphs: Paragraph[] = [];
  sentences.forEach((span, at) => {
    if (at === 0 || /\n[^\S\n]*\n/.test(text.slice(sentences[at - 1][1], span[0]))) {
      paragraphs.push({ sentences: [] });
    }
    paragraphs[paragraphs.length - 1].sentences.push(span);
  });
  return paragraphs;
}
