import { Cue } from '../../reading/cues.js';
import { hasCue, type Statement, type Term } from '../../reading/statement.js';
import { State } from '../../reading/vocabulary.js';
import type { Alignment } from '../alignment.js';
import { MAIN_CLAUSE } from './coverage.js';

/** Whether it says that something is cancelled, lifted or overturned. */
const undoes = ({ terms }: Statement) =>
  Number(terms.some(({ states, negated }) => states[0] === State.UNDONE && negated === 0));

/** A negated trouble is relief, and the other way round. */
const names = ({ states, negated }: Term, state: number) =>
  states.includes(negated > 0.5 ? state ^ 1 : state);

/** Whether one sentence tells of the end of a trouble, and the other of trouble without an end. */
function turnOf(troubled: Statement, relieved: Statement): number {
  const has = ({ terms }: Statement, state: number) => terms.some((term) => names(term, state));
  if (!has(relieved, State.RELIEF) || has(troubled, State.RELIEF)) return 0;
  return has(troubled, State.TROUBLE) ? 1 : 0.3;
}

/** Negation, tense and opposite states, on the words that the two sentences share. */
export function addStance(
  values: number[],
  one: Statement,
  other: Statement,
  alignment: Alignment,
): void {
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
    Math.max(turnOf(one, other), turnOf(other, one)),
  );
}
