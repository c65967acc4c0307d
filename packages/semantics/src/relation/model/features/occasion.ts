import { Cue } from '../../reading/cues.js';
import { hasCue, type Statement, type Term } from '../../reading/statement.js';
import type { Alignment, Matches } from '../alignment.js';

/**
 * Whether two unlike words stand in one place beside a shared one, and so pick out different things:
 * the Leeds factory and the Hull factory. Gives that for names and ordinals, and for other words.
 */
function swapsOf(one: Statement, other: Statement, { first, second, contrasts }: Alignment) {
  let [named, common] = [0, 0];
  const isOwn = (term: Term | undefined, likeness: number): term is Term =>
    !!term && (term.isName || !term.isVerb) && likeness < 0.8 && term.word.cue !== Cue.ATTRIBUTION;
  const picks = ({ isName, word }: Term) => isName || word.cue === Cue.ORDINAL;
  one.terms.forEach((shared, at) => {
    // "Bill Barr" and "William Barr" are one man.
    if (first.likeness[at] < 0.8 || shared.isName) return;
    const partner = first.partner[at];
    for (let side = -1; side <= 1; side += 2) {
      const [term, rival] = [one.terms[at + side], other.terms[partner + side]];
      if (!isOwn(term, first.likeness[at + side])) continue;
      if (!isOwn(rival, second.likeness[partner + side])) continue;
      const away = term.place - shared.place;
      if (away !== rival.place - other.terms[partner].place) continue;
      if (picks(term) && picks(rival)) named = 1;
      else if (away === -1 && !contrasts.some(([own]) => own === at + side)) common = 1;
    }
  });
  return [named, common];
}

/** Signs that two sentences of one shape tell of two events, such as two earthquakes. */
export function addOccasion(
  values: number[],
  one: Statement,
  other: Statement,
  alignment: Alignment,
): void {
  const yearsOf = ({ figures }: Statement) => figures.filter(({ unit }) => unit === 'year');
  const [years, otherYears] = [yearsOf(one), yearsOf(other)];
  const sharesYear = years.some(({ value }) => otherYears.some((year) => year.value === value));
  const hasOwnName = ({ terms }: Statement, { likeness }: Matches) =>
    Number(terms.some(({ isName }, at) => isName && likeness[at] === 0));
  let topic = 0;
  one.terms.forEach(({ word }, at) => {
    if (!word.fate) topic += word.weight * alignment.first.likeness[at] ** 2;
  });
  values.push(
    sharesYear ? 0 : Math.min(years.length, 1) + Math.min(otherYears.length, 1),
    hasOwnName(one, alignment.first) & hasOwnName(other, alignment.second),
    Math.log1p(topic),
    hasCue(one, Cue.PERSONAL) | hasCue(other, Cue.PERSONAL),
    ...swapsOf(one, other, alignment),
  );
}
