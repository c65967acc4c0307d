import type { Column, Examples } from '@sumwright/core';
import { mean, wilcoxonRankSum } from '@sumwright/numerics';

export interface FeatureSignificance {
  /** `feature/column`. */
  readonly name: string;
  /** Positive when the feature is higher where the target is. */
  readonly z: number;
  /** Two-tailed, and not corrected for the number of features. */
  readonly p: number;
}

/**
 * Hong and Nenkova 2014, section 7: does a feature differ between the rows whose target is above
 * its mean (the summary keywords, where it is 0 or 1) and the others? Those samples are not paired,
 * so the test is the rank-sum one. The most significant feature comes first.
 */
export function featureSignificance({ table, targets }: Examples): FeatureSignificance[] {
  const middle = mean(targets);
  const highCount = targets.filter((target) => target > middle).length;
  const test = ({ name, rows, values }: Column): FeatureSignificance => {
    const [high, low]: number[][] = [[], []];
    for (let at = 0; at < values.length; at++) {
      if (values[at] !== 0) (targets[rows ? rows[at] : at] > middle ? high : low).push(values[at]);
    }
    const zeros = [highCount - high.length, table.rowCount - highCount - low.length] as const;
    const { z, p } = wilcoxonRankSum(high, low, zeros);
    return { name, z, p };
  };
  // Many p-values round to 0, which z still tells apart.
  return table.columns.map(test).sort((a, b) => Math.abs(b.z) - Math.abs(a.z));
}
