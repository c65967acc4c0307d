import {
  candidatesOf,
  ClusterCache,
  type Filter,
  NO_REQUEST,
  reachable,
  type Ref,
  Run,
  Runtime,
  type Trimmer,
} from '@sumwright/core';
import textNormalization from './index.js';

const runtime = new Runtime([textNormalization]);

/** Runs a filter or trimmer on the sentences of a text. */
async function open<Value>(kind: 'filter' | 'trimmer', ref: Ref, text: string) {
  const normalize = await runtime.open('normalizer', 'wink');
  const analysis = normalize({ documents: [{ id: 'a', text }], language: 'en', layers: new Set() });
  const node = runtime.graph.resolve(kind, ref);
  await runtime.load(reachable([node]));
  const run = new Run(runtime, new ClusterCache(analysis), NO_REQUEST, new Map());
  return { candidates: candidatesOf(analysis), apply: run.valueOf<Value>(node) };
}

export async function keptBy(filter: Ref, text: string) {
  const { candidates, apply } = await open<Filter>('filter', filter, text);
  return candidates.filter(apply).map((candidate) => candidate.text);
}

export async function trimmedBy(trimmer: Ref, text: string) {
  const { candidates, apply } = await open<Trimmer>('trimmer', trimmer, text);
  return candidates.flatMap(apply);
}
