import type { Weights } from '../analysis/conversion.js';
import { unitsOf } from '../analysis/units.js';
import type { Component, RequestFields } from '../components/component.js';
import { nodesOn } from '../components/node.js';
import type { Features, Kind, Selector } from '../components/kinds.js';
import { type Ref, REQUEST_FIELDS } from '../components/needs.js';
import { type PluginInput, toPlugin } from '../components/plugin.js';
import { ClusterCache, NO_REQUEST, Run } from '../components/run.js';
import { Runtime } from '../components/runtime.js';
import { denseValues } from '../models/table.js';
import { Budget } from '../selection/budget.js';
import { candidatesOf } from '../selection/candidate.js';
import { analysisOf, type Texts } from './analysis-of.js';

/** Runs a plugin's components on a few texts. `components` stands in for what they need. */
export function clusterOf(
  plugin: PluginInput,
  texts: Texts,
  components: readonly Component[] = [],
  request: Partial<RequestFields> = {},
) {
  const analysis = analysisOf(texts);
  const runtime = new Runtime([toPlugin(plugin, 'under test'), { name: 'stubs', components }]);
  const run = new Run(
    runtime,
    new ClusterCache(analysis),
    { ...NO_REQUEST, ...request },
    new Map(),
  );

  async function valueOf<Value>(kind: Kind, ref: Ref): Promise<Value> {
    const node = runtime.graph.resolve(kind, ref);
    const nodes = nodesOn([node], [...REQUEST_FIELDS, 'english']);
    await runtime.load(nodes);
    await run.prepare(nodes);
    return run.valueOf<Value>(node);
  }

  /** The values other than 0, by label, to six digits. */
  function labelled(unit: Weights['unit'], values: ArrayLike<number>) {
    const { label } = unitsOf(analysis, unit);
    const entries = Array.from(values, (value, id) => [label(id), +value.toPrecision(6)] as const);
    return Object.fromEntries(entries.filter(([, value]) => value !== 0));
  }

  return {
    analysis,
    valueOf,
    async weights(ref: Ref) {
      const { unit, values } = await valueOf<Weights>('weighter', ref);
      return labelled(unit, values);
    },
    /** By the column's name, less the feature's. */
    async columns(ref: Ref) {
      const { unit, columns } = await valueOf<Features>('feature', ref);
      const { count } = unitsOf(analysis, unit);
      return Object.fromEntries(
        columns.map((column) => [
          column.name.replace(/^[^/]*\//, ''),
          labelled(unit, denseValues(column, count)),
        ]),
      );
    },
    /** The chosen sentences' texts. */
    async select(ref: Ref, budget = new Budget(1000), weighter?: Ref) {
      const weights = weighter && (await valueOf<Weights>('weighter', weighter));
      const select = await valueOf<Selector>('selector', ref);
      const job = { candidates: candidatesOf(analysis), budget, weights: () => weights as Weights };
      return select(job).map(({ candidate }) => candidate.text);
    },
  };
}
