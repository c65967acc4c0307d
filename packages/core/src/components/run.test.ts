import { analysisOf } from '../cluster.fixture.js';
import { Budget } from '../selection/budget.js';
import { defineAnnotator, defineResource } from './define.js';
import { reachable } from './node.js';
import { need } from './needs.js';
import { ClusterCache, NO_REQUEST, Run } from './run.js';
import { Runtime } from './runtime.js';

function bench() {
  const calls = [];
  const annotator = (name, fields) =>
    defineAnnotator({
      name,
      description: name,
      annotate: ({ needs, budget, options }) => {
        calls.push(name);
        return { needs: { ...needs }, limit: budget?.limit, options };
      },
      ...fields,
    });
  const components = [
    defineResource({ name: 'table', description: 'table', load: () => calls.push('table') }),
    annotator('plain', { options: { size: 1 } }),
    annotator('budgeted', { uses: ['budget'], needs: { plain: 'annotator:plain' } }),
    annotator('above', {
      needs: { budgeted: 'annotator:budgeted', table: need.when('query', need.resource('table')) },
    }),
  ];
  const runtime = new Runtime([{ name: 'test', components }]);
  const cache = new ClusterCache(analysisOf(['Rain fell.']));
  const valueOf = (ref, limit = 10) =>
    new Run(runtime, cache, { ...NO_REQUEST, budget: new Budget(limit) }, new Map()).valueOf(
      runtime.graph.resolve('annotator', ref),
    );
  return { calls, runtime, valueOf };
}

test('a value is computed once for a cluster and its options', () => {
  const { calls, valueOf } = bench();
  for (const ref of ['plain', { use: 'plain', size: 1 }, 'budgeted', { use: 'plain', size: 2 }])
    valueOf(ref);
  expect(calls).toEqual(['plain', 'budgeted', 'plain']);
});

test('another budget redoes only what uses it, directly or through a need', () => {
  const { calls, valueOf } = bench();
  valueOf('above', 10);
  calls.length = 0;
  expect(valueOf('above', 20).needs.budgeted.limit).toBe(20);
  expect(calls.sort()).toEqual(['above', 'budgeted']);
});

test('a component does not see a field that it has not declared', () => {
  expect(bench().valueOf('plain').limit).toBeUndefined();
});

test('resolving loads nothing, and loading happens once', async () => {
  const { calls, runtime } = bench();
  const nodes = reachable([runtime.graph.resolve('annotator', 'above')]);
  expect(calls).toEqual([]);
  await Promise.all([runtime.load(nodes), runtime.load(nodes)]);
  expect(calls).toEqual(['table']);
});

test('a wrong option is named, with the nearest right one', () => {
  expect(() => bench().valueOf({ use: 'plain', sise: 2 })).toThrow(
    /annotator "plain".*Did you mean "size"/,
  );
});
