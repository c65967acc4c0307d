import type { Evaluation, Section } from '@sumwright/experiments';
import type { DataFolder } from './data-folder.js';

/** One table of results, computed from a data folder with the shipped models. */
export interface Table {
  /** What selects it on the command line, as does any part up to a hyphen: `regsum-8`, `regsum`. */
  readonly name: string;
  compute(data: DataFolder): Promise<Section>;
}

export const percent = (share: number, digits = 2) => (100 * share).toFixed(digits);

/** Our figure, then the published one in brackets. */
export const beside = (ours: string, published: string | undefined) =>
  published === undefined ? ours : `${ours} (${published})`;

export function systemOf({ systems }: Evaluation, name: string) {
  const found = systems.find((system) => system.name === name);
  if (!found) throw new Error(`The evaluation has no system "${name}".`);
  return found;
}

/** Of Wilcoxon's signed-rank test, as a report writes it. */
export const significance = (p: number) => (p < 0.001 ? 'p < 0.001' : `p = ${p.toFixed(3)}`);
