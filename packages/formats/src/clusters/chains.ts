import { type Cluster, type Failure, SumwrightError, toFailure } from '@sumwright/core/runtime';
import { isFailure } from './json-lines.js';

export type Chained<C extends Cluster = Cluster> = C & {
  /** The clusters that it follows, oldest first. Each is one object in all such lists. */
  readonly earlier: readonly C[];
};

type Entries<C> = Iterable<C | Failure> | AsyncIterable<C | Failure>;

/**
 * Gives each cluster, in order, with those that it follows. `read` must give the same entries
 * each time: at the first `follows` it is called twice more, to find the followed clusters, which
 * are all that is kept in memory.
 */
export async function* followChains<C extends Cluster>(
  read: () => Entries<C>,
): AsyncGenerator<Chained<C> | Failure> {
  let followed: Map<string, C | string> | undefined;
  for await (const entry of read()) {
    if (isFailure(entry)) yield entry;
    else if (entry.follows === undefined) yield { ...entry, earlier: [] };
    else yield chain(entry, (followed ??= await findFollowed(read)));
  }
}

/** Each followed cluster by its id or, in its place, why it cannot be followed. */
async function findFollowed<C extends Cluster>(read: () => Entries<C>) {
  const wanted = new Set<string>();
  for await (const entry of read()) {
    if (!isFailure(entry) && entry.follows !== undefined) wanted.add(entry.follows);
  }
  const followed = new Map<string, C | string>();
  for await (const entry of read()) {
    if (entry.id === undefined || !wanted.has(entry.id)) continue;
    if (followed.has(entry.id)) followed.set(entry.id, 'more than one cluster has that id');
    else followed.set(entry.id, isFailure(entry) ? 'that cluster could not be read' : entry);
  }
  return followed;
}

function chain<C extends Cluster>(cluster: C, followed: ReadonlyMap<string, C | string>) {
  const earlier = new Set<C>();
  for (let id = cluster.follows; id !== undefined;) {
    const previous = followed.get(id) ?? 'no cluster has that id';
    if (typeof previous === 'string' || earlier.has(previous)) {
      const link = id === cluster.follows ? 'follows' : 'is in a chain that follows';
      const reason = typeof previous === 'string' ? previous : 'the chain runs in a circle';
      const message = `Cluster "${cluster.id}" ${link} "${id}", but ${reason}. Mend "follows".`;
      return toFailure(new SumwrightError('invalid-input', message), cluster.id);
    }
    earlier.add(previous);
    id = previous.follows;
  }
  return { ...cluster, earlier: [...earlier].reverse() };
}
