import { Cue } from '../reading/cues.js';
import { hasCue, type Statement } from '../reading/statement.js';
import { align, type Alignment, cosine, type Matches } from './alignment.js';
import { type FigureChanges, figureChanges } from './figure-changes.js';

/** What the network sees of a pair. New features go last: a stored stage reads those that it knows. */
export interface PairFeatures {
  readonly values: readonly number[];
  /** For each of the two, whether it has a figure that the other does not give. */
  readonly hasNewFigure: readonly [boolean, boolean];
}

/** A word this many terms into a sentence counts half as much towards its main clause. */
const MAIN_CLAUSE = 5;

/** How much of one sentence the other has: all of it, its start, its verbs and its names. */
function addCoverage(values: number[], { terms, weight }: Statement, { likeness }: Matches): void {
  let [exact, soft, heaviest, early, allEarly, lacking] = [0, 0, 0, 0, 0, 0];
  let [verbs, allVerbs, subject, allSubject, ownNames, firstVerb] = [0, 0, 0, 0, 0, -1];
  for (let at = 0; at < terms.length; at++) {
    const { word, isName, isVerb } = terms[at];
    const found = word.weight * likeness[at];
    const earliness = 1 / (1 + (at / MAIN_CLAUSE) ** 2);
    if (likeness[at] === 1) exact += word.weight;
    if (likeness[at] < 0.3 && word.weight > 0.2) lacking++;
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
    allEarly > 0 ? early / allEarly : 0,
    allVerbs > 0 ? verbs / allVerbs : covered,
    firstVerb < 0 ? covered : firstVerb,
    allSubject > 0 ? subject / allSubject : covered,
    Math.log1p(ownNames),
  );
}

/** Stop words count here, and so does order: "Acme sued Brill" is not "Brill sued Acme". */
function addWording(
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
    crossed / (one.terms.length || 1),
    cosine(one.embedding?.sentence(one.sentence), other.embedding?.sentence(other.sentence)),
  );
}

const MOST_WORDS = 128;

/** Whether it says that something is cancelled, lifted or overturned. */
const undoes = ({ terms }: Statement) =>
  Number(terms.some(({ states, negated }) => states[0] === 0 && negated === 0));

/** Negation, tense and opposite states, on the words that the two sentences share. */
function addStance(values: number[], one: Statement, other: Statement, alignment: Alignment): void {
  const { partner, likeness } = alignment.first;
  let [negated, negatedVerb, unreal, contrast, mainContrast] = [0, 0, 0, 0, 0];
  one.terms.forEach((term, at) => {
    if (likeness[at] < 0.4) return;
    const match = other.terms[partner[at]];
    const isVerb = term.isVerb || match.isVerb;
    if (term.negated > 0 !== match.negated > 0) {
      const strength = likeness[at] * (term.negated + match.negated);
      negated = Math.max(negated, strength);
      if (isVerb) negatedVerb = Math.max(negatedVerb, strength);
    }
    if (isVerb && term.isUnreal !== match.isUnreal) unreal = Math.max(unreal, likeness[at]);
  });
  for (const [own, at] of alignment.contrasts) {
    const [term, match] = [one.terms[own], other.terms[at]];
    // "Not closed" is no contrast to "open", nor is a word that the other sentence has a match for.
    if (term.negated > 0.5 !== match.negated > 0.5 || term.isName || match.isName) continue;
    const isLone = likeness[own] < 0.8 && alignment.second.likeness[at] < 0.8;
    contrast = Math.max(contrast, isLone ? 1 : 0.4);
    if (isLone)
      mainContrast = Math.max(mainContrast, 1 / (1 + ((own + at) / 2 / MAIN_CLAUSE) ** 2));
  }
  const differs = (cue: number) => hasCue(one, cue) ^ hasCue(other, cue);
  values.push(
    negated,
    negatedVerb,
    unreal,
    contrast,
    mainContrast,
    differs(Cue.NEGATION),
    differs(Cue.DENIAL),
    (hasCue(one, Cue.NEGATION) | hasCue(one, Cue.DENIAL)) &
      (hasCue(other, Cue.NEGATION) | hasCue(other, Cue.DENIAL)),
    differs(Cue.FUTURE),
    hasCue(one, Cue.FUTURE) & hasCue(other, Cue.FUTURE),
    differs(Cue.POSSIBILITY),
    differs(Cue.REVISION),
    differs(Cue.HISTORY),
    undoes(one) ^ undoes(other),
  );
}

function addFigures(values: number[], first: FigureChanges, second: FigureChanges): void {
  values.push(
    Math.log1p(first.shared),
    Math.log1p(first.own),
    Math.log1p(second.own),
    Math.log1p(first.sharedDates),
    Math.log1p(first.ownDates),
    Math.log1p(second.ownDates),
    Math.max(first.changed, second.changed),
    Math.min(first.changed, second.changed),
    Math.max(first.changedToll, second.changedToll),
    Math.max(first.changedDate, second.changedDate),
    Math.max(first.rounded, second.rounded),
  );
}

export function featuresOf(one: Statement, other: Statement): PairFeatures {
  const alignment = align(one, other);
  const first = figureChanges(one, other, alignment.first);
  const second = figureChanges(other, one, alignment.second);
  const values: number[] = [];
  addCoverage(values, one, alignment.first);
  addCoverage(values, other, alignment.second);
  addWording(values, one, other, alignment);
  addStance(values, one, other, alignment);
  addFigures(values, first, second);
  return { values, hasNewFigure: [first.isNews, second.isNews] };
}
