import { candidatesOf, type Component } from '../runtime.js';
import { analysisOf, checkComponent } from './index.js';

const component = (kind: string, fields: object) =>
  ({ kind, name: 'mine', description: 'A trial.', unit: 'word', ...fields }) as Component;

let calls = 0;

test.each<[string, string, object]>([
  [
    'gave NaN for "flood"',
    'weighter',
    { weigh: ({ units }) => [...units.counts].map((n) => (n - 1) / (units.ids.length - 1)) },
  ],
  [
    'the same answer every time',
    'weighter',
    { weigh: ({ units }) => units.counts.map(() => calls++) },
  ],
  ['not change the analysis', 'weighter', { weigh: ({ units }) => units.counts.fill(7) }],
  ['gave a promise', 'feature', { extract: async () => Promise.reject(new Error('Late.')) }],
  ['without a query', 'annotator', { uses: ['query'], annotate: ({ query }) => query.tokens }],
  ['answer true or false', 'filter', { keep: () => () => undefined }],
  ['keep some of the same sentence', 'trimmer', { trim: () => (c) => [c.without(c.ranges)] }],
  ['a list of { candidate, score }', 'selector', { select: ({ candidates }) => candidates }],
  [
    'gave the score NaN',
    'selector',
    { select: ({ candidates: [candidate] }) => [{ candidate, score: NaN }] },
  ],
  [
    'keep to a budget of 8 words',
    'selector',
    { select: ({ candidates }) => candidates.map((candidate) => ({ candidate, score: 1 })) },
  ],
  [
    'among its candidates',
    'selector',
    { select: ({ analysis }) => [{ candidate: candidatesOf(analysis)[1], score: 1 }] },
  ],
  ['every choice once', 'orderer', { order: ({ choices }) => choices.slice(1) }],
  ['sort a copy', 'orderer', { order: ({ choices }) => choices.reverse() }],
  ['JSON and typed arrays only', 'learner', { fit: () => ({ a: new Map() }), predict: () => [] }],
  ['gave 0 predictions for 60 rows', 'learner', { fit: () => ({}), predict: () => [] }],
  ['predicted NaN', 'learner', { fit: () => ({}), predict: () => new Float64Array(60).fill(NaN) }],
  ['a list of { id, text }', 'reader', { read: () => ['Text.'] }],
  ['within the text', 'reader', { read: () => [{ id: 'a', text: 'A', sentences: [[0, 2]] }] }],
  [
    'tokens that are in the text',
    'normalizer',
    { normalize: ({ documents }) => analysisOf(documents.map(({ text }) => `${text} more`)) },
  ],
  ['costs of 0 or more', 'measure', { load: () => ({ cost: () => -1 }) }],
  ['text for summaries and keywords', 'renderer', { render: ({ result }) => result.text }],
  [
    'finite scores for the summary ""',
    'metric',
    { score: ({ summary }) => ({ a: 1 / summary.length }) },
  ],
])('finds the breach: %s', async (breach, kind, fields) => {
  const checking = checkComponent(component(kind, fields));
  await expect(checking).rejects.toThrow(`${kind} "mine"`);
  await expect(checking).rejects.toThrow(breach);
});

test('passes a sound component, with its options and the plugins that it needs', async () => {
  const counts = component('weighter', { name: 'counts', weigh: ({ units }) => units.counts });
  const scaled = component('feature', {
    options: { by: 1 },
    needs: { counts: 'weighter:counts' },
    extract: ({ options, needs }) => ({ inverse: needs.counts.values.map((n) => n / options.by) }),
  });
  const plugins = [{ name: 'other', components: [counts] }];
  await expect(checkComponent(scaled, { plugins })).resolves.toBeUndefined();
  await expect(checkComponent(scaled, { plugins, options: { by: 0 } })).rejects.toThrow('Infinity');
});
