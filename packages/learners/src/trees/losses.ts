import { sigmoid } from '@sumwright/numerics';

export interface Loss {
  /** The constant score that suits targets with this mean. */
  readonly start: (mean: number) => number;
  /** The prediction for a score. The loss's gradient is the prediction less the target. */
  readonly predict: (score: number) => number;
  readonly curvature: (prediction: number) => number;
}

/** Keeps the starting log-odds finite when all targets are 0, or all are 1. */
const SMOOTHING = 1e-6;

export const losses = {
  squared: { start: (mean) => mean, predict: (score) => score, curvature: () => 1 },
  logistic: {
    start: (mean) => Math.log((mean + SMOOTHING) / (1 - mean + SMOOTHING)),
    predict: sigmoid,
    curvature: (prediction) => prediction * (1 - prediction),
  },
} satisfies Record<string, Loss>;
