import type { Document } from '@sumwright/core';
import type { ChunkBlock } from './chunk-block.js';

/** A line that Markdown reads otherwise than plain text does. */
const MARKED_LINE =
  /^(?: {0,3}(?:[#>|]|[-*+] |\d{1,9}[.)] |\*\*|```|~~~|[-=:]{2}[-=:| ]*$)| {4}|\t)/m;

function plainBlocks(text: string): ChunkBlock[] {
  const blocks: ChunkBlock[] = [];
  let from = 0;
  for (const to of [
    ...Array.from(text.matchAll(/\n[ \t\r]*\n/g), ({ index }) => index),
    text.length,
  ]) {
    const own = text.slice(from, to);
    const [start, end] = [to - own.trimStart().length, from + own.trimEnd().length];
    if (start < end) blocks.push({ kind: 'prose', start, end, content: [start, end] });
    from = to;
  }
  return blocks;
}

const KINDS: Record<string, ChunkBlock['kind']> = {
  heading: 'heading',
  code: 'code',
  table: 'row',
};

/** A reader's own blocks, or else those of the text as Markdown. */
async function markedBlocksOf({ text, blocks }: Document): Promise<ChunkBlock[]> {
  if (blocks) {
    return blocks.map(({ kind, ...block }, at) => ({
      ...block,
      kind: KINDS[kind] ?? 'prose',
      content: [block.start, block.end],
      isHead: kind === 'table' && blocks[at - 1]?.kind !== 'table',
    }));
  }
  return MARKED_LINE.test(text)
    ? (await import('./markdown.js')).markdownBlocks(text)
    : plainBlocks(text);
}

/** A heading with nothing below it is a statement of its own, and keeps only its level. */
export async function blocksOf(chunk: Document): Promise<ChunkBlock[]> {
  const blocks = await markedBlocksOf(chunk);
  return blocks.map((block, at) => {
    const next = blocks.at(at + 1);
    const isEmpty = !next || (next.kind === 'heading' && (next.level ?? 2) <= (block.level ?? 2));
    return block.kind === 'heading' && isEmpty ? { ...block, kind: 'setting' } : block;
  });
}

/** The chunk as the answer model reads it: code and tables are prose like the rest. */
export const asProse = (chunk: Document, blocks: readonly ChunkBlock[]): Document => ({
  ...chunk,
  // In a message, code and quotations are passed over. Here they may be the answer.
  author: undefined,
  speaker: undefined,
  blocks: blocks.map(({ kind, content: [start, end], level, speaker }) =>
    kind === 'heading' ? { kind, start, end, level } : { kind: 'paragraph', start, end, speaker },
  ),
});
