import { type Analysis, defineAnnotator } from '@sumwright/core';
import { hashOf, RowBuilder, type Rows } from './rows.js';

/** Letters. "Rejected" and "rejection" share as many. */
const PREFIX = 5;

export const headingFeatures = defineAnnotator({
  name: 'heading-features',
  description:
    'For each section, the features that tell whether its heading reverses or limits it.',
  english: true,
  annotate({ analysis: { sections, sentences } }): Rows {
    const rows = new RowBuilder();
    const tokens = new Int32Array(sections.length).fill(-1);
    for (let at = sentences.count - 1; at >= 0; at--)
      tokens[sentences.section[at]] = sentences.firstToken[at];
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
      rows.end(tokens[section]);
    });
    return rows.build();
  },
});

/** 1 for each sentence under a heading that frames, at whatever level. */
export function framedOf({ sections, sentences }: Analysis, chances: Float32Array): Uint8Array {
  const framing = new Set(sections.filter((_, at) => chances[at] >= 0.5).map((own) => own.at(-1)));
  const isFramed = sections.map((headings) => headings.some((heading) => framing.has(heading)));
  return new Uint8Array(sentences.section.map((section) => +isFramed[section]));
}
