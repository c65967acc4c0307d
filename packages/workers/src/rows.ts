import { type Failure, isSumwrightError, toFailure } from '@sumwright/core/runtime';
import type { ClusterEntry } from '@sumwright/summarizer';
import type { Runner } from './pool/runner.js';
import type { Link } from './tasks/chains.js';
import type { Request, Result } from './tasks/requests.js';
import type { Call, TaskName } from './tasks/tasks.js';

/** What a cluster comes to. */
export type Row = Result | Failure;

/** The clusters that one follows, newest first. Only as many are taken as a thread lacks. */
export type Ancestors = Iterable<Link> | AsyncIterable<Link>;

/** A thread that cannot complete a chain is sent this many times more of it. */
const GROWTH = 4;

/** A cluster's failure is its row. Only a failure to fetch its ancestors throws. */
export async function rowOf(
  runner: Runner,
  request: Request,
  entry: ClusterEntry,
  ancestors: Ancestors = [],
): Promise<Row> {
  /** A call gets a second try if its thread dies under it. */
  const run = <Name extends TaskName>(call: Call<Name>) =>
    runner
      .run(call)
      .catch((error: unknown) =>
        isSumwrightError(error) && error.code === 'worker-died'
          ? runner.run(call)
          : Promise.reject(error),
      )
      .catch((error: unknown) => toFailure(error, entry.id));

  const links: Link[] = [];
  // Threads take rows in turn, so each has mostly missed those of the others.
  let wanted = runner.threads;
  for await (const link of ancestors) {
    if (links.push(link) < wanted && link.previous !== undefined) continue;
    const row = await run({ name: 'chained', args: [request, entry, links] });
    if (row) return row;
    wanted *= GROWTH;
  }
  return run({ name: 'cluster', args: [request, entry] });
}
