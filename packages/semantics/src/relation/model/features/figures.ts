import { isToll } from '../../reading/casualties.js';
import { type Figure, isDate } from '../../reading/figures.js';
import type { Statement, Term } from '../../reading/statement.js';
import { cosineIfKnown, type Matches } from '../alignment.js';

/** How the figures of one sentence fare in another. */
export interface FigureChanges {
  /** Counts of amounts that the other has too, and that it lacks. */
  shared: number;
  own: number;
  /** The same for dates and times. */
  sharedDates: number;
  ownDates: number;
  /** Where the other has another value of the same unit: how alike the words around the two are. */
  changed: number;
  changedToll: number;
  changedDate: number;
  /** How surely the two values measure one thing: 1 for a unit, or else the likeness of what is counted. */
  sameThing: number;
  /** 1 if the other gives an amount rounded. */
  rounded: number;
  /** It has an amount that the other lacks, or another date. */
  isNews: boolean;
}

/** The words this many tokens from a figure say what it measures. */
const NEAR = 6;
/** A rounded figure is off by at most this share. Millions are rounded without saying so. */
const ROUNDING = 0.06;
const MILLION = 1e6;
const MOST_COUNTED = 5;
/** What a change counts when no word around it is shared. */
const LEAST_CHANGE = 0.2;

const isCount = ({ unit }: Figure) => unit === '' || isToll(unit);

/** A bare count may be of the dead, but the injured are not the dead. */
export const isComparable = (one: Figure, other: Figure) =>
  (one.unit === other.unit && (one.unit !== 'money' || one.measure === other.measure)) ||
  (isCount(one) && isCount(other) && !(one.unit && other.unit));

const isEqual = (one: Figure, other: Figure) =>
  one.value === other.value &&
  (one.unit === '' || other.unit === '' || one.unit === other.unit) &&
  (!one.measure || !other.measure || one.measure === other.measure);

/** A "one" that may be a pronoun, or the day on which a source spoke. */
const isIdle = ({ isVague, value, unit }: Figure) => isVague && (value === 1 || isDate(unit));

/** Whether `round` is `exact` to the digits that it shows, or a "hundreds" that takes it in. */
function rounds(round: Figure, exact: Figure): boolean {
  if (round.isVague) return exact.value >= round.value / 2 && exact.value < round.value * 8;
  const gap = Math.abs(round.value - exact.value);
  if (!(round.isRough || round.value >= MILLION) || gap > ROUNDING * exact.value) return false;
  const [digits, exponent] = round.value.toExponential().replace('.', '').split('e');
  const step = Math.pow(10, Number(exponent) + 1 - digits.length);
  return gap < (round.isRough ? step : 0.51 * step);
}

const distance = (place: number, { start, end }: Figure) =>
  place < start ? start - place : place - end + 1;

/** The share of the words around a figure whose matches stand around the other figure. */
function settingLikeness(
  [one, other]: readonly [Statement, Statement],
  { partner, likeness }: Matches,
  figure: Figure,
  rival: Figure,
): number {
  let [found, total] = [0, 0];
  one.terms.forEach(({ place }, at) => {
    const away = distance(place, figure);
    if (away > NEAR) return;
    // What is counted comes right after the number.
    const closeness = (place < figure.start ? 1 : 2) / (1 + away);
    total += closeness;
    if (partner[at] < 0) return;
    const isNear = distance(other.terms[partner[at]].place, rival) <= NEAR;
    found += closeness * likeness[at] * (isNear ? 1 : 0.3);
  });
  return total > 0 ? found / total : 0;
}

/** What a bare figure counts: the next term or, in "the number of cases rose to 73", one before it. */
function countedBy({ terms }: Statement, { start, end }: Figure): readonly Term[] {
  const after = terms.filter(({ place, isVerb }) => place >= end && place <= end + 1 && !isVerb);
  return after.length > 0 ? after : terms.filter(({ place, isName }) => place < start && !isName);
}

function sameness([one, other]: readonly [Statement, Statement], figure: Figure, rival: Figure) {
  if (figure.unit && figure.unit === rival.unit) return 1;
  let best = 0;
  const others = countedBy(other, rival).slice(-MOST_COUNTED);
  for (const { word } of countedBy(one, figure).slice(-MOST_COUNTED)) {
    for (const match of others) {
      const likeness = cosineIfKnown(
        one.embedding?.word(word.id),
        other.embedding?.word(match.word.id),
      );
      best = Math.max(best, word.stem === match.word.stem ? 1 : likeness);
    }
  }
  return best;
}

export function figureChanges(one: Statement, other: Statement, matches: Matches): FigureChanges {
  const found: FigureChanges = {
    shared: 0,
    own: 0,
    sharedDates: 0,
    ownDates: 0,
    changed: 0,
    changedToll: 0,
    changedDate: 0,
    sameThing: 0,
    rounded: 0,
    isNews: false,
  };
  for (const figure of one.figures) {
    const isTime = isDate(figure.unit);
    if (other.figures.some((rival) => isEqual(figure, rival))) {
      if (!figure.isVague) found[isTime ? 'sharedDates' : 'shared']++;
      continue;
    }
    if (!figure.isVague) found[isTime ? 'ownDates' : 'own']++;
    if (!figure.isVague && !isTime) found.isNews = true;
    for (const rival of other.figures) {
      if (!isComparable(figure, rival) || isIdle(figure) || isIdle(rival)) continue;
      const isRounded = rounds(figure, rival) || rounds(rival, figure);
      if (!isTime && isRounded && figure.measure === rival.measure) {
        found.rounded = 1;
        continue;
      }
      // "Rose from 12 to 240" changes the 12, but "12 of the 240" does not.
      const repeated = one.figures.find((own) => isEqual(own, rival));
      if (repeated && !repeated.isFormer) continue;
      const setting = settingLikeness([one, other], matches, figure, rival);
      const kind = isTime ? 'changedDate' : 'changed';
      found[kind] = Math.max(found[kind], LEAST_CHANGE + (1 - LEAST_CHANGE) * setting);
      if (isToll(figure.unit) && figure.unit === rival.unit) found.changedToll = 1;
      if (!isTime)
        found.sameThing = Math.max(found.sameThing, sameness([one, other], figure, rival));
      found.isNews = true;
    }
  }
  return found;
}
