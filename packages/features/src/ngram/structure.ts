import { defineFeature } from '@sumwright/core';
import { needSentenceEvidence } from '../sentence/evidence.js';
import { columnOptions, columnsOf } from './columns.js';
import { needOutline } from './evidence/outline.js';
import { needPostings, type Postings } from './evidence/postings.js';

export const ngramStructure = defineFeature({
  name: 'ngram-structure',
  description: 'Whether titles have an n-gram, and which sections, decisions and authors do.',
  unit: 'ngram',
  options: columnOptions,
  needs: { postings: needPostings(), outline: needOutline(), evidence: needSentenceEvidence() },
  extract({ analysis: { sentences, speakers }, options, needs: { postings, outline, evidence } }) {
    const { decision, outcome, post } = evidence;
    return columnsOf(postings, options, {
      'title-low': () => postings.low(outline.titled),
      'title-high': () => postings.high(outline.titled),
      role: () => postings.max(outline.role),
      settled: () => postings.mean(decision.map((has, at) => has || outcome[at])),
      'post-last': () => postings.max(post),
      authors: () => speakers.length && authorsOf(postings, sentences.speaker, speakers.length),
    });
  },
});

/** How many speakers use each n-gram. */
function authorsOf({ offsets, sentence }: Postings, speakerOf: Int32Array, speakers: number) {
  const authors = new Float32Array(offsets.length - 1);
  const lastRow = new Int32Array(speakers).fill(-1);
  for (let row = 0; row < authors.length; row++) {
    for (let entry = offsets[row]; entry < offsets[row + 1]; entry++) {
      const speaker = speakerOf[sentence[entry]];
      if (speaker < 0 || lastRow[speaker] === row) continue;
      lastRow[speaker] = row;
      authors[row]++;
    }
  }
  return authors;
}
