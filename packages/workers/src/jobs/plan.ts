import { setImmediate } from 'node:timers/promises';
import type { Cluster, Failure, Limits } from '@sumwright/core';
import { checkCluster, followChains, isFailure } from '@sumwright/formats';
import type { ClusterEntry } from '@sumwright/summarizer';
import type { Request } from '../tasks/requests.js';

/** A cluster, with the place in its job of the one that it follows. */
export interface Step {
  readonly cluster: Cluster;
  readonly previous?: number;
}

/** A job that is ready to run. A cluster that is invalid already has its row. */
export interface Plan {
  readonly request: Request;
  readonly steps: readonly (Step | Failure)[];
}

/** Clusters to check before the server gets a turn. */
const SLICE = 32;

export async function planJob(request: Request, values: readonly unknown[], limits: Limits) {
  const entries: (Cluster | Failure)[] = [];
  for (const [index, value] of values.entries()) {
    if (index % SLICE === 0) await setImmediate();
    entries.push(checkCluster(value, `clusters[${index}]`, limits));
  }
  const places = new Map(entries.map(({ id }, index) => [id, index]));
  const steps: (Step | Failure)[] = [];
  for await (const entry of followChains(() => entries)) {
    if (steps.length % SLICE === 0) await setImmediate();
    if (isFailure(entry)) steps.push(entry);
    else {
      const { earlier, ...cluster } = entry;
      const previous = earlier.length > 0 ? places.get(cluster.follows) : undefined;
      steps.push({ cluster, previous });
    }
  }
  return { request, steps } satisfies Plan;
}

/** A step's cluster with all that it follows, each fetched by its place. */
export async function entryOf(
  { cluster, previous }: Step,
  stepAt: (place: number) => Step | Promise<Step>,
): Promise<ClusterEntry> {
  const earlier: Cluster[] = [];
  for (let place = previous; place !== undefined;) {
    const step = await stepAt(place);
    earlier.push(step.cluster);
    place = step.previous;
  }
  return { ...cluster, earlier: earlier.reverse() };
}

export const idOf = (step: Step | Failure) => (isFailure(step) ? step.id : step.cluster.id);
