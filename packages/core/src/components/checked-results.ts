/** Holds what components return to their kind's contract, so that a fault is named at its source. */
import type { Weights } from '../analysis/conversion.js';
import type { Units } from '../analysis/units.js';
import type { Column, Columns, ColumnValues, Examples, Table } from '../models/table.js';
import type { Choice } from '../selection/candidate.js';
import type { Node } from './node.js';
import { componentFault } from './invocation.js';
import type { Features } from './kinds.js';
import { type ExamplesInput, SUPERVISION, type TableInput, type Trainable } from './training.js';

function firstNotFinite(values: Float32Array | Float64Array): number {
  let sum = 0;
  for (let at = 0; at < values.length; at++) sum += values[at];
  return Number.isFinite(sum) ? -1 : values.findIndex((value) => !Number.isFinite(value));
}

function ascendsBelow(rows: Int32Array, count: number): boolean {
  let last = -1;
  for (let at = 0; at < rows.length; last = rows[at++]) if (rows[at] <= last) return false;
  return last < count;
}

function checkLength(node: Node, what: string, given: ArrayLike<number>, units: Units): void {
  if (given?.length === units.count) return;
  const cluster = `the cluster has ${units.count} ${units.unit}s`;
  throw componentFault(node, `gave ${given?.length ?? 'no'} ${what}, but ${cluster}.`);
}

export function checkedWeights(node: Node, given: ArrayLike<number>, units: Units): Weights {
  checkLength(node, 'weights', given, units);
  const values = given instanceof Float64Array ? given : Float64Array.from(given);
  const bad = firstNotFinite(values);
  if (bad >= 0) throw componentFault(node, `gave ${values[bad]} for "${units.label(bad)}".`);
  return { unit: units.unit, values };
}

function checkedColumn(node: Node, name: string, given: ColumnValues, units: Units): Column {
  const sparse = given && typeof given === 'object' && 'rows' in given ? given : undefined;
  const source = sparse?.values ?? (given as ArrayLike<number>);
  if (!sparse) checkLength(node, `values in column "${name}"`, source, units);
  const values = source instanceof Float32Array ? source : new Float32Array(source);
  const rows =
    sparse && (sparse.rows instanceof Int32Array ? sparse.rows : new Int32Array(sparse.rows));
  if (rows && (rows.length !== values.length || !ascendsBelow(rows, units.count))) {
    const rule = `ascending ${units.unit} ids, one for each value`;
    throw componentFault(node, `gave column "${name}" rows that are not ${rule}.`);
  }
  const bad = firstNotFinite(values);
  if (bad >= 0) {
    const unit = units.label(rows ? rows[bad] : bad);
    throw componentFault(node, `gave ${values[bad]} for "${unit}" in column "${name}".`);
  }
  return { name: `${node.component.name}/${name}`, values, rows };
}

export function checkedFeatures(node: Node, given: Columns, units: Units): Features {
  if (
    typeof given !== 'object' ||
    given === null ||
    typeof Reflect.get(given, 'length') === 'number'
  ) {
    throw componentFault(node, 'must give named columns, such as { length: values }.');
  }
  const entries = Symbol.iterator in given ? [...given] : Object.entries(given);
  const columns = entries.map(([name, values]) => checkedColumn(node, name, values, units));
  return { unit: units.unit, columns };
}

export function checkedChoices(node: Node, given: readonly Choice[]): readonly Choice[] {
  if (!Array.isArray(given) || !given.every((choice) => choice?.candidate?.ranges)) {
    throw componentFault(node, 'must give a list of { candidate, score }.');
  }
  const bad = given.find(({ score }) => typeof score !== 'number' || Number.isNaN(score));
  if (bad) {
    const advice = bad.score === undefined ? ' Use score(candidate) for its weight.' : '';
    throw componentFault(node, `gave the score ${bad.score} to "${bad.candidate.text}".${advice}`);
  }
  return given;
}

export function checkedPredictions(node: Node, given: Float64Array, rowCount: number) {
  if (given?.length !== rowCount) {
    throw componentFault(node, `gave ${given?.length ?? 'no'} predictions for ${rowCount} rows.`);
  }
  const bad = firstNotFinite(given);
  if (bad >= 0) throw componentFault(node, `predicted ${given[bad]} for row ${bad}.`);
  return given;
}

/** A promise would pass for a feature without columns, or for a filter's "yes". */
export function checkedSynchronous<Result>(node: Node, given: Result): Result {
  const promise = given as Partial<Promise<unknown>> | undefined;
  if (typeof promise?.catch !== 'function') return given;
  // Its rejection would end the process before the error below is reported.
  promise.catch(() => undefined);
  throw componentFault(node, 'gave a promise. Do asynchronous work in "load" or "prepare".');
}

export function checkedTrainable(node: Pick<Node, 'label' | 'component'>, given?: Trainable) {
  if (given === undefined) return undefined;
  if (typeof given?.stage !== 'string')
    throw componentFault(node, 'needs a "stage" in "trainable".');
  if (given.from !== undefined && !SUPERVISION.includes(given.from)) {
    throw componentFault(node, `must learn "from" one of ${SUPERVISION.join(', ')}.`);
  }
  if (!given.learner && typeof Reflect.get(node.component, 'fit') !== 'function') {
    throw componentFault(node, 'needs a "learner" in "trainable", or a function "fit".');
  }
  return given;
}

const isTable = (given: TableInput): given is Table => typeof given.rowCount === 'number';

export function checkedTable(node: Node, given: TableInput): Table {
  if (typeof given !== 'object' || given === null) {
    throw componentFault(node, 'must give a table of named columns, such as { length: values }.');
  }
  if (isTable(given)) return given;
  const rowCount = Object.values(given)[0]?.length ?? 0;
  const columns = Object.entries(given).map(([name, source]) => {
    const values = source instanceof Float32Array ? source : new Float32Array(source);
    if (values.length !== rowCount || firstNotFinite(values) >= 0) {
      throw componentFault(node, `must give ${rowCount} finite values in column "${name}".`);
    }
    return { name, values };
  });
  return { rowCount, columns };
}

export function checkedExamples(node: Node, given: ExamplesInput): Examples {
  const table = checkedTable(node, given.table);
  const targets = Float64Array.from(given.targets ?? []);
  if (targets.length !== table.rowCount || firstNotFinite(targets) >= 0) {
    throw componentFault(node, `must give a finite target for each of ${table.rowCount} rows.`);
  }
  return { table, targets };
}
