import { setImmediate } from 'node:timers/promises';
import type { Cluster, Failure, Limits } from '@sumwright/core';
import { checkCluster, followChains, isFailure } from '@sumwright/formats';
import type { Link } from '../tasks/chains.js';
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
    entries.push(checkCluster(value, `clusters[${index}]`, limits, request.task === 'compress'));
  }
  const places = new Map(entries.map(({ id }, index) => [id, index]));
  const steps: (Step | Failure)[] = [];
  // Of the chains only the faults are needed: a step finds the cluster before it by its place.
  for await (const entry of followChains(() => entries)) {
    if (steps.length % SLICE === 0) await setImmediate();
    if (isFailure(entry)) steps.push(entry);
    else {
      const previous = entry.follows === undefined ? undefined : places.get(entry.follows);
      steps.push({ cluster: entries[steps.length] as Cluster, previous });
    }
  }
  return { request, steps } satisfies Plan;
}

/** The clusters that a step of a job follows, newest first, each fetched when it is asked for. */
export async function* ancestorsOf(
  job: string,
  { previous }: Step,
  stepAt: (place: number) => Step | Promise<Step>,
): AsyncGenerator<Link> {
  for (let place = previous; place !== undefined;) {
    const { cluster, previous: before } = await stepAt(place);
    yield {
      key: `${job}:${place}`,
      previous: before === undefined ? undefined : `${job}:${before}`,
      cluster,
    };
    place = before;
  }
}

export const idOf = (step: Step | Failure) => (isFailure(step) ? step.id : step.cluster.id);
