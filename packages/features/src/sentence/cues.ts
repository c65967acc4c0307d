import type { Analysis } from '@sumwright/core';
import { tabulate } from '../ngram/columns.js';

/** Trees never see a word, so these tell them what a sentence does. Their worth is learned. */
const CUES = Object.entries({
  we: 'we our',
  i: 'i my me',
  you: 'you your',
  this: 'this here',
  work: 'study paper article proposal report work review approach meeting',
  aim: `aim aims aimed purpose objective goal propose proposes proposed present presents describe
    describes introduce introduces investigate investigated evaluate evaluated assess examine
    examined determine`,
  finding: `results show shows showed suggest suggests indicate indicates demonstrate demonstrates
    demonstrated found findings revealed significant significantly outperforms`,
  conclusion: 'conclude concluded conclusion conclusions summary overall recommend recommended',
  decision: `decide decided decision agree agreed agrees approved accepted adopted chose chosen
    voted consensus settled`,
  outcome: 'fixed fixes solved resolved works worked closed closing merged released done confirmed',
  problem: 'problem problems issue bug error fails failed broken wrong crash crashes cannot unable',
  proposal: 'should need needs must want think suggestion could',
  opinion: `great good excellent nice friendly comfortable easy best love poor bad terrible
    quality price service`,
  courtesy: 'thanks thank regards cheers sorry hi hello dear sincerely',
  filler: 'uh um yeah okay hmm mm oh',
  reported: 'said says told added',
  citation: 'al fig figure table section e.g. [',
  aside: '(',
  question: '?',
}).map(([name, words]) => ({ name, words: words.split(/\s+/) }));

/** For each kind of cue, 1 for the sentences that have one. */
export function cuesOf({ words, tokens, sentences }: Analysis): Record<string, Float32Array> {
  const ofWord = new Int32Array(words.text.length);
  CUES.forEach((cue, bit) => {
    for (const word of cue.words) {
      const id = words.ids.get(word);
      if (id !== undefined) ofWord[id] |= 1 << bit;
    }
  });
  const found = new Int32Array(sentences.count);
  for (let sentence = 0, token = 0; sentence < found.length; sentence++) {
    for (const end = sentences.firstToken[sentence + 1]; token < end; token++)
      found[sentence] |= ofWord[tokens.word[token]];
  }
  return Object.fromEntries(
    CUES.map(({ name }, bit) => [name, tabulate(found.length, (at) => (found[at] >> bit) & 1)]),
  );
}
