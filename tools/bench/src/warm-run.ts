import { type Bench, ownPath } from './bench.js';
import type { Clock } from './clock.js';
import type { Subject } from './subjects/subject.js';
import { textsOf } from './text/corpus.js';

type Texts = readonly string[];

export interface WarmInputs {
  readonly warmUp: readonly Texts[];
  readonly sets: readonly (readonly Texts[])[];
}

export interface WarmJob {
  readonly subject: Subject;
  readonly clock: Clock;
  /** The path of a JSON file of `WarmInputs`. */
  readonly inputs: string;
}

/** For one set of clusters. Times are means, in milliseconds. */
export interface WarmResult {
  time: number;
  floor: number;
  summaries: string[];
}

/** Gives a function that times a subject on each set of clusters, in a process of its own. */
export function warmRuns(bench: Bench, sets: WarmInputs['sets'], clock = bench.settings.clock) {
  const saved: WarmInputs = { warmUp: bench.corpus.warmUp.map(textsOf), sets };
  const inputs = bench.save('warm.json', JSON.stringify(saved));
  return (subject: Subject): WarmResult[] => {
    const job: WarmJob = { subject, clock, inputs };
    const { stdout } = bench.node([ownPath('dist/processes/warm.js'), JSON.stringify(job)]);
    return JSON.parse(stdout) as WarmResult[];
  };
}
