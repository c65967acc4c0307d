import type { Statement } from '../../reading/statement.js';
import { type Alignment, cosineIfKnown, type Matches } from '../alignment.js';

/** A word this many terms into a sentence counts half as much towards its main clause. */
export const MAIN_CLAUSE = 5;

/** Comparing the wording is quadratic in the words, so only this many are read. */
const MOST_WORDS = 128;

/** How much of one sentence the other has: all of it, its start, its verbs and its names. */
export function addCoverage(
  values: number[],
  { terms, weight }: Statement,
  { likeness }: Matches,
): void {
  let [exact, soft, heaviest, early, allEarly, lacking] = [0, 0, 0, 0, 0, 0];
  let [verbs, allVerbs, subject, allSubject, ownNames, firstVerb] = [0, 0, 0, 0, 0, -1];
  // The heaviest run of words that the other lacks is a clause of its own, or just a rewording.
  let [run, heaviestRun] = [0, 0];
  for (let at = 0; at < terms.length; at++) {
    const { word, isName, isVerb } = terms[at];
    const found = word.weight * likeness[at];
    const earliness = 1 / (1 + (at / MAIN_CLAUSE) ** 2);
    if (likeness[at] === 1) exact += word.weight;
    if (likeness[at] < 0.3 && word.weight > 0.2) lacking++;
    run = likeness[at] < 0.5 ? run + word.weight : 0;
    heaviestRun = Math.max(heaviestRun, run);
    soft += found;
    heaviest = Math.max(heaviest, word.weight - found);
    early += earliness * found;
    allEarly += earliness * word.weight;
    if (isName && likeness[at] === 0) ownNames++;
    if (isVerb) {
      verbs += likeness[at];
      allVerbs++;
      if (firstVerb < 0) firstVerb = likeness[at];
    } else if (firstVerb < 0) {
      subject += found;
      allSubject += word.weight;
    }
  }
  const covered = weight > 0 ? soft / weight : 0;
  values.push(
    Math.log1p(weight),
    weight > 0 ? exact / weight : 0,
    covered,
    Math.log1p(weight - soft),
    Math.log1p(lacking),
    heaviest,
    Math.log1p(heaviestRun),
    allEarly > 0 ? early / allEarly : 0,
    allVerbs > 0 ? verbs / allVerbs : covered,
    firstVerb < 0 ? covered : firstVerb,
    allSubject > 0 ? subject / allSubject : covered,
    Math.log1p(ownNames),
  );
}

/** Stop words count here, and so does order: "Acme sued Brill" is not "Brill sued Acme". */
export function addWording(
  values: number[],
  one: Statement,
  other: Statement,
  { first }: Alignment,
): void {
  const [left, right] = [one.stems.slice(0, MOST_WORDS), other.stems.slice(0, MOST_WORDS)];
  let [words, pairs] = [0, 0];
  for (let own = 0; own < left.length; own++) {
    let at = right.indexOf(left[own]);
    if (at >= 0) words++;
    while (at >= 0 && right[at + 1] !== left[own + 1]) at = right.indexOf(left[own], at + 1);
    if (at >= 0) pairs++;
  }
  let [names, crossed, previous] = [0, 0, -1];
  one.terms.forEach(({ isName }, at) => {
    if (first.likeness[at] < 1) return;
    if (isName) names++;
    if (first.partner[at] < previous) crossed++;
    previous = first.partner[at];
  });
  values.push(
    words / (left.length || 1),
    Math.min(words / (right.length || 1), 1),
    pairs / (left.length || 1),
    Math.min(pairs / (right.length || 1), 1),
    Math.log1p(names),
    Math.log1p(left.length - words) / 2,
    Math.log1p(Math.max(right.length - words, 0)) / 2,
    crossed / (one.terms.length || 1),
    cosineIfKnown(one.embedding?.sentence(one.sentence), other.embedding?.sentence(other.sentence)),
  );
}
