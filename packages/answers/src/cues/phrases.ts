import { project, WordClass } from '@sumwright/core';
import type { Matches } from '../matching/matches.js';
import { type Columns, newColumns } from './columns.js';

/** Each stem of a query has a bit for each of its places, so only so many places count. */
const MOST_PLACES = 31;
/** A match counts half as much for each so many words between it and the last. */
const HALVING_WORDS = 4;

/** For each stem of the cluster, the places that it has in the query, as bits. */
function placesInQuery({ analysis, query }: Matches): Int32Array {
  const ids = project(query, analysis, 'stem');
  const places = new Int32Array(analysis.stems.text.length);
  query.tokens.word
    .filter((word) => query.words.class[word] !== WordClass.PUNCTUATION)
    .subarray(0, MOST_PLACES)
    .forEach((word, place) => {
      const stem = ids[query.words.stem[word]];
      if (stem >= 0) places[stem] |= 1 << place;
    });
  return places;
}

/** Whether a sentence has the query's words in the query's order, and close together. */
export function phraseCues(matches: Matches, rows: Int32Array): Columns {
  const { analysis, forms, specific } = matches;
  const { sentences, tokens, words } = analysis;
  const places = placesInQuery(matches);
  const [pairs, contentPairs, triples, cluster, asked, firstMatch, stopWords] = newColumns(
    7,
    rows.length,
  );
  const fading = new Float64Array(specific.length);
  const decay = Math.pow(0.5, 1 / HALVING_WORDS);
  rows.forEach((sentence, row) => {
    let [last, lastPair, lastContent, content, since, seenStops] = [0, 0, 0, 0, 0, 0];
    const start = sentences.firstToken[sentence];
    fading.fill(0);
    firstMatch[row] = -1;
    for (let token = start; token < sentences.firstToken[sentence + 1]; token++) {
      const word = tokens.word[token];
      if (words.class[word] === WordClass.PUNCTUATION) continue;
      const own = places[words.stem[word]];
      const pair = own & (last << 1);
      if (pair) pairs[row]++;
      if (own & (lastPair << 1)) triples[row]++;
      last = own;
      lastPair = pair;
      since++;
      if (words.class[word] === WordClass.STOP) {
        if (own & ~seenStops) stopWords[row]++;
        seenStops |= own;
        continue;
      }
      content++;
      if (own & ((lastContent << 1) | (lastContent << 2) | (lastContent << 3))) contentPairs[row]++;
      lastContent = own;
      const { likeness } = forms[tokens.form[token]];
      if (!likeness) continue;
      const kept = Math.pow(decay, since);
      let near = 0;
      let best = 0;
      for (let term = 0; term < fading.length; term++) {
        fading[term] = Math.max(fading[term] * kept, likeness[term]);
        near += specific[term] * fading[term];
        best = Math.max(best, likeness[term]);
      }
      since = 0;
      cluster[row] = Math.max(cluster[row], near);
      asked[row] += best;
      if (best === 1 && firstMatch[row] < 0) firstMatch[row] = token - start;
    }
    asked[row] /= Math.max(content, 1);
  });
  return {
    pairs,
    'content-pairs': contentPairs,
    triples,
    proximity: cluster,
    'asked-share': asked,
    'first-match': firstMatch,
    'stop-words': stopWords,
  };
}
