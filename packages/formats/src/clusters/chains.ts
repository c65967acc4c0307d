import { type Cluster, type Failure, SumwrightError, toFailure } from '@sumwright/core/runtime';
import { isFailure } from './json-lines.js';

export type Chained<C extends Cluster = Cluster> = C & {
  /**
   * The clusters that it follows, oldest first. Each is one object in all such lists. The list
   * is made when it is first read, so that a long chain costs nothing to those who go by `follows`.
   */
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
  let chain: ReturnType<typeof chainer<C>> | undefined;
  for await (const entry of read()) {
    if (isFailure(entry)) yield entry;
    else if (entry.follows === undefined) yield { ...entry, earlier: [] };
    else yield (chain ??= chainer(await findFollowed(read)))(entry);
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

/** The id at which a chain breaks, and why. */
interface Break {
  readonly id: string;
  readonly reason: string;
}

function chainer<C extends Cluster>(followed: ReadonlyMap<string, C | string>) {
  /** Each link is walked once; `null` stands for a whole chain. */
  const breaks = new Map<string, Break | null>();

  function breakFrom(first: string | undefined): Break | null {
    const walked = new Set<string>();
    let found: Break | null | undefined;
    for (let id = first; id !== undefined && (found ??= breaks.get(id)) === undefined;) {
      const previous = followed.get(id) ?? 'no cluster has that id';
      if (typeof previous === 'string') found = { id, reason: previous };
      else if (walked.has(id)) found = { id, reason: 'the chain runs in a circle' };
      else {
        walked.add(id);
        id = previous.follows;
      }
    }
    for (const id of walked) breaks.set(id, found ?? null);
    return found ?? null;
  }

  /** The list that was made last, which the next link's list usually starts with. */
  let latest: readonly C[] = [];

  function listFrom(first: string | undefined): readonly C[] {
    const newer: C[] = [];
    let id = first;
    for (; id !== undefined && id !== latest.at(-1)?.id; id = newer[newer.length - 1].follows) {
      newer.push(followed.get(id) as C);
    }
    return (latest = (id === undefined ? [] : latest).concat(newer.reverse()));
  }

  return (cluster: C): Chained<C> | Failure => {
    const broken = breakFrom(cluster.follows);
    if (broken) {
      const link = broken.id === cluster.follows ? 'follows' : 'is in a chain that follows';
      const message = `Cluster "${cluster.id}" ${link} "${broken.id}", but ${broken.reason}. Mend "follows".`;
      return toFailure(new SumwrightError('invalid-input', message), cluster.id);
    }
    let earlier: readonly C[] | undefined;
    return {
      ...cluster,
      get earlier() {
        return (earlier ??= listFrom(cluster.follows));
      },
    };
  };
}
