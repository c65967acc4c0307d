import {
  type Cluster,
  clusterSchema,
  DEFAULT_LIMITS,
  type Document,
  type ErrorCode,
  type Failure,
  idSchema,
  type Limits,
  SumwrightError,
  toChunks,
  toDocuments,
  toFailure,
  validate,
} from '@sumwright/core/runtime';
import { labelOf } from '../bytes/chunks.js';
import { openRereadable } from '../bytes/rereadable.js';
import { type Chained, followChains } from './chains.js';
import { isFailure, type LineOptions, parseJsonLines } from './json-lines.js';

/** A cluster whose documents are valid, and all have an id. */
export interface CheckedCluster extends Cluster {
  readonly documents: readonly Document[];
}

export type ChainedCluster = Chained<CheckedCluster>;

/** Checks one cluster from outside. `place` starts the message of a failure. Ids of `chunks` may repeat. */
export function checkCluster(
  value: unknown,
  place: string,
  limits: Limits = DEFAULT_LIMITS,
  chunks = false,
): CheckedCluster | Failure {
  try {
    const cluster = validate(clusterSchema, value, 'It is not a cluster');
    const check = chunks ? toChunks : toDocuments;
    return { ...cluster, documents: check(cluster.documents, limits, 'The cluster') };
  } catch (cause) {
    const id = idSchema.safeParse((value as Partial<Cluster> | null)?.id).data;
    const { error, ...rest } = toFailure(cause, id);
    return { ...rest, error: { ...error, message: `${place}: ${error.message}` } };
  }
}

/**
 * Streams a cluster file, gzipped or not; `-` is stdin. A bad line or a broken chain is a failure
 * in its place, and the rest go on. A file that cannot be read, or is empty, throws.
 */
export async function* readClusters(
  path: string,
  options: LineOptions = {},
): AsyncGenerator<ChainedCluster | Failure> {
  const name = labelOf(path);
  const limits = { ...DEFAULT_LIMITS, ...options.limits };
  const input = await openRereadable(path);
  async function* read() {
    let empty = true;
    for await (const entry of parseJsonLines(input.read(), name, options)) {
      empty = false;
      yield isFailure(entry)
        ? entry
        : checkCluster(entry.value, entry.place, limits, options.chunks);
    }
    if (empty) {
      const message = `${name} is empty. A cluster file has one JSON object a line.`;
      throw new SumwrightError('empty-input', message);
    }
  }
  try {
    yield* followChains(read);
  } finally {
    await input.close();
  }
}

/** For work that cannot do without an entry: a failure becomes an error again. */
export function orThrow<Entry extends object>(entry: Entry | Failure): Entry {
  if (!isFailure(entry)) return entry;
  throw new SumwrightError(entry.error.code as ErrorCode, entry.error.message);
}

/** All clusters of a file. The first failure throws. */
export async function loadClusters(path: string, options?: LineOptions): Promise<ChainedCluster[]> {
  const clusters = [];
  for await (const entry of readClusters(path, options)) clusters.push(orThrow(entry));
  return clusters;
}
