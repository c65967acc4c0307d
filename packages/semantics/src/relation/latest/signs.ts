/** What two statements show without the model, and so cheaply. */
import { isComparable } from '../model/features/figures.js';
import { Cue } from '../reading/cues.js';
import { isDate } from '../reading/figures.js';
import { hasCue, type Statement } from '../reading/statement.js';
import { State } from '../reading/vocabulary.js';

/** How many of a negation and a word of denial it has. */
export const denialsIn = (statement: Statement) =>
  hasCue(statement, Cue.DENIAL) + hasCue(statement, Cue.NEGATION);

export const sharedTerms = ({ terms }: Statement, { stems }: Statement) =>
  terms.filter(({ word }) => stems.includes(word.stem)).length;

const amountsIn = ({ figures }: Statement) =>
  figures.filter(({ unit, isVague }) => !isVague && !isDate(unit));

const hasValue = ({ figures }: Statement, value: number) =>
  figures.some((figure) => figure.value === value);

/** "Raised its offer from 3 percent to 5", beside "has offered 3 percent". */
export const announcesChange = (later: Statement, earlier: Statement): boolean =>
  amountsIn(later).some(({ isFormer, value }) => isFormer && hasValue(earlier, value)) &&
  amountsIn(later).some(({ isFormer, value }) => !isFormer && !hasValue(earlier, value));

/** Where they agree on their first amount, a further one is a detail, unless it counts the dead. */
function differInFigures(one: Statement, other: Statement): boolean {
  const [[first], [second]] = [amountsIn(one), amountsIn(other)];
  // Each report has a day of its own, so only the date of a plan can be said to change.
  const isPlan = hasCue(one, Cue.FUTURE) + hasCue(other, Cue.FUTURE) > 0;
  const hasOwn = (own: Statement, rival: Statement, only?: string) =>
    (isPlan ? own.figures : amountsIn(own)).some(
      (figure) =>
        (only ?? figure.unit) === figure.unit &&
        !hasValue(rival, figure.value) &&
        rival.figures.some((other) => isComparable(figure, other)),
    );
  const only = first && first.value === second?.value ? 'dead' : undefined;
  return hasOwn(one, other, only) && hasOwn(other, one, only);
}

const nameOppositeStates = (one: Statement, other: Statement) =>
  one.terms.some(({ states }) =>
    states.some(
      (state) =>
        state === State.UNDONE || other.terms.some((term) => term.states.includes(state ^ 1)),
    ),
  );

/** Whether a figure, a negation or a state differs. Without one, a weak conflict counts for nothing. */
export const mayDisagree = (one: Statement, other: Statement): boolean =>
  denialsIn(one) !== denialsIn(other) ||
  differInFigures(one, other) ||
  nameOppositeStates(one, other) ||
  nameOppositeStates(other, one);
