import {
  candidatesOf,
  ClusterCache,
  type Filter,
  NO_REQUEST,
  reachable,
  type Component,
  Run,
  Runtime,
  type Trimmer,
} from '@sumwright/core/runtime';
import textNormalization from './index.js';

/** Runs a filter or trimmer on the sentences of a text. */
async function open<Value>(component: Component, text: string) {
  const runtime = new Runtime([textNormalization, { name: 'under test', components: [component] }]);
  const normalize = await runtime.open('normalizer', 'wink');
  const analysis = normalize({ documents: [{ id: 'a', text }], language: 'en', layers: new Set() });
  const node = runtime.graph.resolve(component.kind, component.name);
  await runtime.load(reachable([node]));
  const run = new Run(runtime, new ClusterCache(analysis), NO_REQUEST, new Map());
  return { candidates: candidatesOf(analysis), apply: run.valueOf<Value>(node) };
}

export async function keptBy(filter: Component, text: string) {
  const { candidates, apply } = await open<Filter>(filter, text);
  return candidates.filter(apply).map((candidate) => candidate.text);
}

export async function trimmedBy(trimmer: Component, text: string) {
  const { candidates, apply } = await open<Trimmer>(trimmer, text);
  return candidates.flatMap(apply);
}
