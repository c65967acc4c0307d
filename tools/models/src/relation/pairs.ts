import type { Cluster } from '@sumwright/core';
import type { Dataset } from '@sumwright/experiments';
import type { LabelledPair } from '@sumwright/semantics';

export type Judgement = Omit<LabelledPair, 'sentences'>;

export interface Pair extends Judgement {
  readonly texts: readonly [string, string];
}

/** Gives each pair to a stage as a cluster of two documents. */
export function pairDataset(
  name: string,
  stage: string,
  pairsOf: () => Pair[] | Promise<Pair[]>,
  weight = 1,
): Dataset {
  const clusterOf = ({ texts, ...judgement }: Pair, at: number): Cluster => ({
    id: `${name}-${at}`,
    documents: texts.map((text, id) => ({ id: String(id), text })),
    labels: { [stage]: [{ sentences: [{ document: '0' }, { document: '1' }], ...judgement }] },
  });
  return {
    name,
    weight,
    async *read() {
      yield* (await pairsOf()).map(clusterOf);
    },
  };
}
