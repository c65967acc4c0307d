import { type Document, PROSE_BLOCKS } from '@sumwright/core/runtime';

/** Characters, taken in this many stretches spread over the cluster. */
const SAMPLE = 2400;
const STRETCHES = 8;

/** The cluster's prose, or even stretches of it, so that no one quotation or abstract decides. */
export function sampleOf(documents: readonly Document[]): string {
  const texts = documents.flatMap(
    ({ text, blocks }) =>
      blocks
        ?.filter(({ kind }) => PROSE_BLOCKS.has(kind))
        .map(({ start, end }) => text.slice(start, end)) ?? text,
  );
  const total = texts.reduce((sum, text) => sum + text.length, 0);
  if (total <= SAMPLE) return texts.join(' ');
  const step = Math.floor(total / STRETCHES);
  const parts: string[] = [];
  let passed = 0;
  for (const text of texts) {
    for (let from = -(passed % step); from < text.length; from += step) {
      const to = from + SAMPLE / STRETCHES;
      if (to > 0) parts.push(text.slice(Math.max(from, 0), to));
    }
    passed += text.length;
  }
  return parts.join(' ');
}
