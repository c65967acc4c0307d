import { defineFeature, documentRanks, positionOf, unitsOf } from '@sumwright/core/runtime';
import { needCensus } from './evidence/census.js';
import { needPostings } from './evidence/postings.js';

export const ngramPosition = defineFeature({
  name: 'ngram-position',
  description: 'Where an n-gram stands: in its documents, in its sentences, and in time.',
  unit: 'ngram',
  needs: { census: needCensus(), postings: needPostings() },
  extract({ analysis, needs: { census, postings } }) {
    const { sentences, firstSentence, documents } = analysis;
    const bySentence = (valueOf: (sentence: number, document: number) => number) =>
      postings.over(
        new Float32Array(sentences.count).map((_, at) => valueOf(at, sentences.document[at])),
      );
    const position = bySentence((at) => positionOf(analysis, at));
    const opening = bySentence((at) => Math.exp(-positionOf(analysis, at) / 3) / census.documents);
    const through = bySentence(
      (at, document) =>
        positionOf(analysis, at) / (firstSentence[document + 1] - firstSentence[document]),
    );
    const ranks = documentRanks(documents);
    const isDated = documents.some(({ date }) => date !== documents[0].date);
    const time = bySentence((_, document) =>
      isDated ? ranks[document] / (documents.length - 1) : 0.5,
    );

    const along = new Float32Array(analysis.tokens.count);
    for (let sentence = 0; sentence < sentences.count; sentence++) {
      const [start, end] = [sentences.firstToken[sentence], sentences.firstToken[sentence + 1]];
      for (let token = start; token < end; token++) along[token] = (token - start) / (end - start);
    }
    const { content } = unitsOf(analysis, 'stem');
    const stemLead = postings.range(
      new Float32Array(content).map((is, stem) => (is ? census.lead[stem] / census.documents : -1)),
    );
    return postings.columns({
      lead: postings.pick(census.lead, postings.rows, 1 / census.documents),
      'stem-lead-low': stemLead.low,
      'stem-lead-high': stemLead.high,
      earliest: position.min,
      opening: opening.sum,
      'through-mean': through.mean,
      'through-last': through.max,
      'time-first': time.min,
      'time-last': time.max,
      'along-sentence': postings.over(along, postings.first).mean,
    });
  },
});
