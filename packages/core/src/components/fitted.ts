import { SumwrightError } from '../errors.js';
import type { Stage } from '../models/model.js';
import { alignColumns, partOf, type Table } from '../models/table.js';
import { checkedTable } from './checked-results.js';
import { componentFault } from './invocation.js';
import type { Learner } from './kinds.js';
import type { Node } from './node.js';
import type { Fitted } from './training.js';

export function fittedOf(node: Node, stage: Stage, learner: Learner | undefined): Fitted {
  const { parameters, columns } = stage;
  return {
    parameters,
    predict(given) {
      if (!learner) throw componentFault(node, 'called "predict", but names no learner.');
      const table = checkedTable(node, given);
      checkColumns(node, stage, table);
      return learner.predict({ table: alignColumns(table, columns), parameters });
    },
  };
}

/**
 * A column may be absent from a cluster, and then counts as zeros. But a plugin's part that lacks
 * one column and brings an unknown one has renamed it, unless it names its columns after the text.
 */
function checkColumns(node: Node, stage: Stage, table: Table): void {
  const features = node.edges.filter((edge) => edge.node.component.kind === 'feature');
  const suspects = [node, ...features.map((edge) => edge.node)].filter((part) => !part.builtIn);
  if (suspects.length === 0) return;
  const given = new Set(table.columns.map(({ name }) => name));
  const stored = new Set(stage.columns);
  for (const suspect of suspects) {
    const part = suspect === node ? '' : suspect.component.name;
    const lost = stage.columns.find((name) => partOf(name) === part && !given.has(name));
    const found = table.columns.find(({ name }) => partOf(name) === part && !stored.has(name));
    if (lost === undefined || !found || !(stage.fixedColumns?.includes(part) ?? !found.rows)) {
      continue;
    }
    throw new SumwrightError(
      'model-mismatch',
      `The ${suspect.label} gives the column "${found.name}", but stage "${node.training?.stage}" ` +
        `was trained with "${lost}". Run "sumwright train" again.`,
    );
  }
}
