import type { Notice } from '@sumwright/core';
import { bootstrapInterval, holm, mean, wilcoxonSignedRank } from '@sumwright/numerics';

export type Scores = Readonly<Record<string, number>>;

/** A mean over clusters, with its 95% bootstrap interval. */
export interface Estimate {
  readonly mean: number;
  readonly low: number;
  readonly high: number;
}

export interface SystemResult {
  readonly name: string;
  /** How many clusters it was scored on. */
  readonly clusters: number;
  readonly scores: Readonly<Record<string, Estimate>>;
  /** In the order of the evaluation's clusters; null where there is no score. */
  readonly perCluster: Readonly<Record<string, readonly (number | null)[]>>;
}

/** `system` minus `baseline`, on the clusters where both have the score. */
export interface Comparison {
  readonly system: string;
  readonly baseline: string;
  readonly score: string;
  readonly difference: Estimate;
  /** Of Wilcoxon's two-tailed signed-rank test. */
  readonly p: number;
  /** After Holm's correction for all comparisons on this score. */
  readonly correctedP: number;
}

/** Gathers each system's scores on each cluster, and what there is to say about them. */
export class Scoresheet {
  /** By system, then by score. */
  private readonly columns: Map<string, Map<string, (number | null)[]>>;
  private readonly places: ReadonlyMap<string, number>;
  private readonly remarks = new Map<string, Notice & { clusters: Set<string> }>();

  constructor(
    systems: readonly string[],
    readonly clusters: readonly string[],
    private readonly seed = 1,
  ) {
    this.columns = new Map(systems.map((system) => [system, new Map()]));
    this.places = new Map(clusters.map((id, place) => [id, place]));
  }

  get scoreNames(): string[] {
    return [...new Set([...this.columns.values()].flatMap((scores) => [...scores.keys()]))];
  }

  record(system: string, cluster: string, scores: Scores): void {
    for (const [score, value] of Object.entries(scores)) {
      const column = this.columns.get(system)?.get(score) ?? this.clusters.map(() => null);
      column[this.places.get(cluster) as number] = value;
      this.columns.get(system)?.set(score, column);
    }
  }

  /** Notices with the same code and subject become one, in the words of the first. */
  note(cluster: string, notice: Notice, subject = ''): void {
    const key = `${notice.code} ${subject}`;
    const remark = this.remarks.get(key) ?? { ...notice, clusters: new Set<string>() };
    remark.clusters.add(cluster);
    this.remarks.set(key, remark);
  }

  notices(): Notice[] {
    return Array.from(this.remarks.values(), ({ code, message, clusters }) => {
      const [first] = clusters;
      const others = clusters.size > 1 ? ` and ${clusters.size - 1} more` : '';
      return { code, message: `Cluster "${first}"${others}: ${message}` };
    });
  }

  results(): SystemResult[] {
    return Array.from(this.columns, ([name, columns]) => {
      const known = Array.from(columns, ([score, column]) => ({
        score,
        values: column.filter((value) => value !== null),
      }));
      return {
        name,
        clusters: Math.max(0, ...known.map(({ values }) => values.length)),
        scores: Object.fromEntries(
          known.map(({ score, values }) => [score, this.estimate(values)]),
        ),
        perCluster: Object.fromEntries(columns),
      };
    });
  }

  compare(pairs: readonly (readonly [baseline: string, system: string])[], score: string) {
    const tests = pairs.flatMap(([baseline, system]) => {
      const [theirs, ours] = [baseline, system].map((name) => this.columns.get(name)?.get(score));
      const differences = (ours ?? []).flatMap((value, place) => {
        const other = theirs?.[place] ?? null;
        return value === null || other === null ? [] : [value - other];
      });
      if (differences.length === 0) return [];
      const { p } = wilcoxonSignedRank(differences, new Float64Array(differences.length));
      return [{ system, baseline, score, difference: this.estimate(differences), p }];
    });
    const corrected = holm(tests.map(({ p }) => p));
    return tests.map((test, index): Comparison => ({ ...test, correctedP: corrected[index] }));
  }

  private estimate(values: readonly number[]): Estimate {
    return { mean: mean(values), ...bootstrapInterval(values, { seed: this.seed }) };
  }
}

export const allPairs = <Item>(items: readonly Item[]): [Item, Item][] =>
  items.flatMap((first, at) => items.slice(at + 1).map((second): [Item, Item] => [first, second]));
