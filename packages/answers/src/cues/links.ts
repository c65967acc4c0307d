import { WordClass } from '@sumwright/core';
import type { Matches } from '../matching/matches.js';
import { type Columns, columnOf } from './columns.js';
import type { Shortlist } from './shortlist.js';

/** For each word with a capital in a seed, which the query lacks, a bit for each seed that has it. */
function namesInSeeds({ analysis, forms: matches, headings }: Matches, { hops }: Shortlist) {
  const { sentences, tokens, forms, words } = analysis;
  const holders = new Uint8Array(words.text.length);
  hops.seeds.forEach(({ sentence, passage }, seed) => {
    const mark = (word: number | undefined) => {
      if (word !== undefined && words.class[word] === WordClass.CONTENT) holders[word] |= 1 << seed;
    };
    for (let at = sentences.firstToken[sentence]; at < sentences.firstToken[sentence + 1]; at++) {
      const form = tokens.form[at];
      if (forms.capitalized[form] && !matches[form].isTerm) mark(tokens.word[at]);
    }
    for (const word of headings.names[passage]) mark(words.ids.get(word));
  });
  return holders;
}

/** How a sentence carries on from the best ones in other passages. */
export function linkCues(matches: Matches, shortlist: Shortlist): Columns {
  const { analysis, passages, headings, inSentence, inPassage, specific } = matches;
  const { sentences: rows, hops } = shortlist;
  const { firstToken } = analysis.sentences;
  const holders = namesInSeeds(matches, shortlist);
  const [best] = hops.seeds;
  const lacking = specific.map(
    (weight, term) =>
      weight *
      (1 - Math.max(inSentence.at(best.sentence, term), headings.all.at(best.passage, term))),
  );
  const beyond = specific.map((weight, term) => weight * (1 - inPassage.at(best.passage, term)));
  const hasWord = (sentence: number, word: number) => {
    for (let at = firstToken[sentence]; at < firstToken[sentence + 1]; at++) {
      if (analysis.tokens.word[at] === word) return true;
    }
    return false;
  };
  const idsOf = (name: readonly string[]) => name.map((word) => analysis.words.ids.get(word) ?? -1);
  // The passages that a sentence may lead to: those of the seeds, and those that the query names.
  const asked = [...new Set(Array.from(rows, (at) => passages.of[at]))]
    .filter((passage) => headings.asked[passage] > 0.8)
    .slice(0, hops.seeds.length)
    .map((passage) => ({ passage, strength: 1 }));
  const leadingTo = (targets: readonly { passage: number; strength: number }[]) => {
    const names = targets.map(({ passage }) => idsOf(headings.names[passage]));
    return columnOf(rows, (at) => {
      let most = 0;
      targets.forEach(({ passage, strength }, target) => {
        if (passage === passages.of[at] || names[target].length === 0) return;
        if (names[target].every((word) => hasWord(at, word))) most = Math.max(most, strength);
      });
      return most;
    });
  };
  return {
    named: columnOf(rows, (at) => hops.named[passages.of[at]]),
    'named-nearby': columnOf(rows, (at) => hops.namedNearby[passages.of[at]]),
    'names-seed': leadingTo(hops.seeds),
    'names-asked': leadingTo(asked),
    'shared-names': columnOf(rows, (at) => {
      let others = 0;
      for (let seed = 0; seed < hops.seeds.length; seed++) {
        if (hops.seeds[seed].passage !== passages.of[at]) others |= 1 << seed;
      }
      let count = 0;
      for (let token = firstToken[at]; token < firstToken[at + 1]; token++) {
        const shared = holders[analysis.tokens.word[token]] & others;
        if (shared) count += shared & 1 ? 1 : 0.5;
      }
      return count;
    }),
    complement: columnOf(rows, (at) => inSentence.cover(at, lacking)),
    'passage-complement': columnOf(rows, (at) => inPassage.cover(passages.of[at], beyond)),
    'in-best-passage': columnOf(rows, (at) => Number(passages.of[at] === best.passage)),
    'after-best': columnOf(rows, (at) =>
      passages.of[at] === best.passage ? Math.max(Math.min(at - best.sentence, 4), -4) : -5,
    ),
  };
}
