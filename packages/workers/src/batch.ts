import {
  type Failure,
  isSumwrightError,
  type Keywords,
  type Summary,
  toFailure,
} from '@sumwright/core/runtime';
import { isFailure } from '@sumwright/formats';
import type { ClusterEntry } from '@sumwright/summarizer';
import { pMapIterable } from 'p-map';
import type { Runner } from './pool/runner.js';
import type { Request } from './tasks/requests.js';

/** What a cluster comes to. */
export type Row = Summary | Keywords | Failure;

/** Clusters in hand for each thread, so that the others go on while one has a large cluster. */
const READ_AHEAD = 8;

/** A cluster's failure is its row. It gets a second try if its thread dies under it. */
export function rowOf(runner: Runner, request: Request, entry: ClusterEntry): Promise<Row> {
  const attempt = () => runner.run({ name: 'cluster', args: [request, entry] });
  return attempt()
    .catch((error: unknown) =>
      isSumwrightError(error) && error.code === 'worker-died' ? attempt() : Promise.reject(error),
    )
    .catch((error: unknown) => toFailure(error, entry.id));
}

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
  const toRow = (entry: ClusterEntry | Failure) =>
    isFailure(entry) ? entry : rowOf(runner, request, entry);
  yield* pMapIterable(entries, toRow, { concurrency });
}
