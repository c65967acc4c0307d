import { Relation } from '@sumwright/core';
import { sigmoid, sum } from '@sumwright/numerics';
import type { Statement } from '../reading/statement.js';
import { featuresOf } from './features/index.js';
import type { Label } from './labels.js';
import { type Lesson, type Network, outputsOf } from './network.js';

/** What two sentences are to each other. */
export interface Verdict {
  /** The chance of each `Relation`. */
  readonly chances: readonly number[];
  /** For each of the two, the chance that a reader of the other would learn nothing from it. */
  readonly told: readonly number[];
}

const RELATIONS = Object.keys(Relation).length;
/** The log-odds of each relation, and then of each sentence being told by the other. */
export const OUTPUTS = RELATIONS + 2;

function softmax(outputs: readonly number[]): number[] {
  const scores = outputs.slice(0, RELATIONS);
  const most = Math.max(...scores);
  const odds = scores.map((score) => Math.exp(score - most));
  const total = sum(odds);
  return odds.map((value) => value / total);
}

/** The network sees the lighter sentence first, so the order in which they come does not matter. */
function isSwapped(one: Statement, other: Statement): boolean {
  const difference = one.weight - other.weight || one.stems.length - other.stems.length;
  return difference === 0 ? one.sentence > other.sentence : difference > 0;
}

const surely = (relation: number): Verdict => ({
  chances: Object.values(Relation).map((other) => Number(other === relation)),
  told: [0, 1].map(() => Number(relation === Relation.SAME)),
});

/** Whether the other has all its words, in order, as its own first ones. */
const opens = ({ stems }: Statement, other: Statement) =>
  stems.length > 0 && stems.every((stem, at) => stem === other.stems[at]);

/** Two words have changed places: "Acme sued Brill", "from 10 to 5". No weight of words shows that. */
function isTransposed({ stems }: Statement, other: Statement): boolean {
  if (stems.length !== other.stems.length) return false;
  const [one, two, ...more] = [...stems.keys()].filter((at) => stems[at] !== other.stems[at]);
  const isCrossed = stems[one] === other.stems[two] && stems[two] === other.stems[one];
  return more.length === 0 && two > one + 1 && isCrossed;
}

export function verdictOn(network: Network, one: Statement, other: Statement): Verdict {
  const swapped = isSwapped(one, other);
  const { values, hasNewFigure } = swapped ? featuresOf(other, one) : featuresOf(one, other);
  const isCopy = opens(one, other) && opens(other, one);
  if (isCopy && !hasNewFigure.includes(true)) return surely(Relation.SAME);
  if (isTransposed(one, other)) return surely(Relation.DIFFERENT);
  const outputs = outputsOf(network, values);
  const chances = softmax(outputs);
  const conflict = chances[Relation.CHANGED] + chances[Relation.OPPOSITE];
  const pair = swapped ? [other, one] : [one, other];
  const told = hasNewFigure.map((isNews, at) => {
    if (isNews) return 0;
    return opens(pair[at], pair[1 - at])
      ? 1
      : Math.min(sigmoid(outputs[RELATIONS + at]), 1 - conflict);
  });
  return { chances, told: swapped ? told.reverse() : told };
}

/** Cross-entropy, where a label may allow several relations and leave out whether one is told. */
export function lessonOf(one: Statement, other: Statement, label: Label): Omit<Lesson, 'weight'> {
  const swapped = isSwapped(one, other);
  const { values, hasNewFigure } = swapped ? featuresOf(other, one) : featuresOf(one, other);
  const told = swapped ? label.told.toReversed() : label.told;
  return {
    values,
    slopes(outputs) {
      const chances = softmax(outputs);
      const allowed = sum(label.relations.map((relation) => chances[relation])) || 1;
      return [
        ...chances.map(
          (chance, at) => chance - (label.relations.includes(at) ? chance / allowed : 0),
        ),
        ...told.map((target, at) =>
          target === null || hasNewFigure[at] ? 0 : sigmoid(outputs[RELATIONS + at]) - target,
        ),
      ];
    },
  };
}
