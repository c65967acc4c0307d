import { type Analysis, defineAnnotator, need, type WordVectors } from '@sumwright/core';
import { hashOf, type Rows, rowsOf } from './rows.js';

/** Letters. "Rejected" and "rejection" share as many. */
const PREFIX = 5;
/** Nearness to these lets the model judge a word that it never met. */
const SEEDS =
  'rejected abandoned obsolete deprecated excluded prohibited myth false incorrect cancelled'.split(
    ' ',
  );
const COSINES = [0.4, 0.45, 0.5, 0.55, 0.6, 0.7];

export const headingFeatures = defineAnnotator({
  name: 'heading-features',
  description:
    'For each section, the features that tell whether its heading reverses or limits it.',
  english: true,
  needs: { table: need.resource<WordVectors>('word-vectors') },
  annotate({ analysis: { sections, sentences }, needs: { table } }): Rows {
    const vectorsOf = (words: readonly string[]) =>
      words.map((word) => table.find(word)).flatMap((row) => (row < 0 ? [] : [table.vector(row)]));
    const seeds = sections.length > 1 ? vectorsOf(SEEDS) : [];
    const tokens = new Int32Array(sections.length).fill(-1);
    for (let at = sentences.count - 1; at >= 0; at--)
      tokens[sentences.section[at]] = sentences.firstToken[at];
    return rowsOf((rows) => {
      sections.forEach((headings, section) => {
        const words =
          (headings.at(-1) ?? '')
            .toLowerCase()
            .replace(/n['’]t/g, ' not')
            .match(/\p{L}+/gu) ?? [];
        words.forEach((word, at) => {
          rows.add(1, hashOf(word));
          rows.add(2, hashOf(word.slice(0, PREFIX)));
          rows.add(3, hashOf(word.slice(0, PREFIX)), words.length > 4);
          rows.add(4, hashOf(word), hashOf(words[at + 1] ?? ''));
          rows.add(5, hashOf(word.slice(0, 2)), hashOf(word.slice(-2)));
        });
        const nearest = Math.max(
          0,
          ...vectorsOf(words).flatMap((own) =>
            seeds.map((seed) => own.reduce((sum, value, at) => sum + value * seed[at], 0)),
          ),
        );
        COSINES.forEach((cosine, step) => nearest >= cosine && rows.add(6, step, words.length > 4));
        rows.end(tokens[section]);
      });
    });
  },
});

/** 1 for each sentence under a heading that frames, at whatever level. */
export function framedOf({ sections, sentences }: Analysis, chances: Float32Array): Uint8Array {
  const framing = new Set(sections.filter((_, at) => chances[at] >= 0.5).map((own) => own.at(-1)));
  const isFramed = sections.map((headings) => headings.some((heading) => framing.has(heading)));
  return new Uint8Array(sentences.section.map((section) => +isFramed[section]));
}
