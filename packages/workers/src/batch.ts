import type { Failure } from '@sumwright/core';
import { isFailure } from '@sumwright/formats';
import type { ClusterEntry } from '@sumwright/summarizer';
import { pMapIterable } from 'p-map';
import { ChainTree } from './chain-tree.js';
import type { Runner } from './pool/runner.js';
import { type Row, rowOf } from './rows.js';
import type { Request } from './tasks/requests.js';

/** Clusters in hand for each thread, so that the others go on while one has a large cluster. */
const READ_AHEAD = 8;

/**
 * One row for each entry, in order, with only a few in memory at a time. A request that no
 * cluster could satisfy throws before the first row.
 */
export async function* runBatch(
  runner: Runner,
  request: Request,
  entries: AsyncIterable<ClusterEntry | Failure> | Iterable<ClusterEntry | Failure>,
): AsyncGenerator<Row> {
  const check = () => runner.run({ name: 'check', args: [request] });
  await Promise.all(Array.from({ length: runner.threads }, check));
  const concurrency = runner.threads === 1 ? 1 : runner.threads * READ_AHEAD;
  const tree = new ChainTree();
  const toRow = (entry: ClusterEntry | Failure) => {
    if (isFailure(entry)) return entry;
    const { earlier, ...cluster } = entry;
    return earlier?.length
      ? rowOf(runner, request, cluster, tree.ancestorsOf(earlier))
      : rowOf(runner, request, entry);
  };
  yield* pMapIterable(entries, toRow, { concurrency });
}
