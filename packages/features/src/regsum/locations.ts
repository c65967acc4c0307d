import { defineFeature } from '@sumwright/core';

/** Hong and Nenkova 2014, section 7.2. A location runs from 0, a document's first word, to 1. */
export const locations = defineFeature({
  name: 'locations',
  description: 'Where in the documents a word occurs, and whether in their first sentences.',
  unit: 'word',
  extract({ analysis: { documents, firstSentence }, units: { count, counts, offsets, ids } }) {
    const earliest = new Float32Array(count).fill(1);
    const latest = new Float32Array(count);
    const sum = new Float32Array(count);
    const sumOfFirsts = new Float32Array(count);
    const inFirstSentences = new Float32Array(count);
    const holders = new Int32Array(count);
    const lastHolder = new Int32Array(count).fill(-1);
    for (let document = 0; document < documents.length; document++) {
      const start = offsets[firstSentence[document]];
      const end = offsets[firstSentence[document + 1]];
      for (let at = start; at < end; at++) {
        const word = ids[at];
        const location = (at - start) / Math.max(end - start - 1, 1);
        earliest[word] = Math.min(earliest[word], location);
        latest[word] = Math.max(latest[word], location);
        sum[word] += location;
        if (at < offsets[firstSentence[document] + 1]) inFirstSentences[word]++;
        if (lastHolder[word] === document) continue;
        lastHolder[word] = document;
        holders[word]++;
        sumOfFirsts[word] += location;
      }
    }
    return {
      'earliest-first': earliest,
      'latest-last': latest,
      average: sum.map((total, word) => total / (counts[word] || 1)),
      'average-first': sumOfFirsts.map((total, word) => total / (holders[word] || 1)),
      'in-first-sentence': inFirstSentences.map(Math.sign),
      'first-sentence-count': inFirstSentences,
    };
  },
});
