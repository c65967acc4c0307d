import type { Statement } from '../../reading/statement.js';
import { align } from '../alignment.js';
import { addCoverage, addWording } from './coverage.js';
import { type FigureChanges, figureChanges } from './figures.js';
import { addOccasion } from './occasion.js';
import { addStance } from './stance.js';

/** What the network sees of a pair. New features go last: a stored stage reads those that it knows. */
export interface PairFeatures {
  readonly values: readonly number[];
  /** For each of the two, whether it has a figure that the other does not give. */
  readonly hasNewFigure: readonly [boolean, boolean];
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
    Math.max(first.sameThing, second.sameThing),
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
  addOccasion(values, one, other, alignment);
  return { values, hasNewFigure: [first.isNews, second.isNews] };
}
