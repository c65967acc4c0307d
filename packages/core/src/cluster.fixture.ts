/** Runs single components on small clusters, for the tests of packages that have no normalizer. */
import {
  AnalysisBuilder,
  Budget,
  candidatesOf,
  ClusterCache,
  type Component,
  denseValues,
  type Document,
  type Features,
  type Kind,
  NO_REQUEST,
  type Plugin,
  reachable,
  type Ref,
  type RequestFields,
  Run,
  Runtime,
  type Selector,
  Tag,
  unitsOf,
  type Weights,
  WordClass,
} from './index.js';

const STOP_WORDS = new Set(['the', 'a', 'of', 'in', 'and', 'it', 'is']);

/** A full stop ends a sentence, a stem is the word less its final s, and `fell/VERB` has a tag. */
export function analysisOf(texts: readonly (string | Omit<Document, 'id'>)[]) {
  const documents = texts.map((text, at) => ({
    id: String(at),
    ...(typeof text === 'string' ? { text } : text),
  }));
  const builder = new AnalysisBuilder(documents, 'en', {
    wordOf: (form) => form.toLowerCase(),
    stemOf: (word) => word.replace(/(?<=..)s$/, ''),
    classOf(word) {
      if (STOP_WORDS.has(word)) return WordClass.STOP;
      return /\w/.test(word) ? WordClass.CONTENT : WordClass.PUNCTUATION;
    },
  });
  for (const { text } of documents) {
    builder.startParagraph();
    for (const { 0: token, index } of text.matchAll(/[\w/]+|\S/g)) {
      const [form, tag = 'X'] = token.split('/');
      const end = index + form.length;
      builder.addToken(builder.formId(form), index, end, Tag[tag as keyof typeof Tag]);
      if (form === '.') builder.endSentence();
    }
    builder.endDocument();
  }
  return builder.build();
}

/** A resource, annotator or filter from another package, with a fixed value. */
export const stub = (kind: 'resource' | 'annotator' | 'filter', name: string, value: unknown) =>
  ({
    kind,
    name,
    description: 'A fixed value.',
    [{ resource: 'load', annotator: 'annotate', filter: 'keep' }[kind]]: () => value,
  }) as Component;

/** A weighter of words with listed weights. Other words weigh 0. */
export const fixedWeights = (name: string, weights: Record<string, number>) =>
  ({
    kind: 'weighter',
    name,
    description: 'Listed weights.',
    unit: 'word',
    weigh: ({ analysis }: { analysis: ReturnType<typeof analysisOf> }) =>
      analysis.words.text.map((word) => (Object.hasOwn(weights, word) ? weights[word] : 0)),
  }) as Component;

export function clusterOf(
  plugin: Plugin,
  texts: Parameters<typeof analysisOf>[0],
  components: readonly Component[] = [],
  request: Partial<RequestFields> = {},
) {
  const analysis = analysisOf(texts);
  const runtime = new Runtime([plugin, { name: 'stubs', components }]);
  const run = new Run(
    runtime,
    new ClusterCache(analysis),
    { ...NO_REQUEST, ...request },
    new Map(),
  );

  async function valueOf<Value>(kind: Kind, ref: Ref): Promise<Value> {
    const node = runtime.graph.resolve(kind, ref);
    await runtime.load(reachable([node]));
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
