import { defineAnnotator, documentRanks, need, positionOf } from '@sumwright/core/runtime';
import { tabulate } from '../columns.js';

/** Where each sentence stands. */
export interface Layout {
  /** Sentences before it in its document, and after it. */
  readonly position: Float32Array;
  readonly remaining: Float32Array;
  /** Its place in its document, from 0 towards 1. */
  readonly through: Float32Array;
  /** Its document's place in time, from 0 to 1; a half when dates do not differ. */
  readonly time: Float32Array;
  /** In a thread, its post's place by date or else as given, from 0 to 1; otherwise a half. */
  readonly post: Float32Array;
}

export const needLayout = () => need.annotator<Layout>('layout');

export const layout = defineAnnotator({
  name: 'layout',
  description: 'Where each sentence stands in its document, and its document in time.',
  annotate({ analysis }): Layout {
    const { documents, firstSentence, speakers } = analysis;
    const { count, document } = analysis.sentences;
    const position = tabulate(count, (at) => positionOf(analysis, at));
    const remaining = tabulate(count, (at) => firstSentence[document[at] + 1] - at - 1);
    const ranks = documentRanks(documents);
    const ranked = (isKnown: boolean) =>
      tabulate(count, (at) => (isKnown ? ranks[document[at]] / (documents.length - 1) : 0.5));
    const isThread = speakers.length > 0 || documents.some(({ title = '' }) => /^re:/i.test(title));
    return {
      position,
      remaining,
      through: position.map((before, at) => before / (before + 1 + remaining[at])),
      time: ranked(documents.some(({ date }) => date !== documents[0].date)),
      post: ranked(isThread && documents.length > 1),
    };
  },
});
