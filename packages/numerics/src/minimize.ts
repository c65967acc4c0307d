import { addScaled, dot } from './vectors.js';

/** Returns the function's value at `point` and overwrites `gradient` with its gradient there. */
export type Objective = (point: Float64Array, gradient: Float64Array) => number;

export interface MinimizeOptions {
  readonly maxIterations?: number;
  /** Stop once the gradient's norm is this share of its norm at the start. */
  readonly tolerance?: number;
  /** Replaces the L-BFGS estimate: returns the inverse Hessian at `point` times `gradient`. */
  readonly newtonStep?: (point: Float64Array, gradient: Float64Array) => Float64Array;
}

export interface Minimum {
  readonly point: Float64Array;
  readonly value: number;
  readonly iterations: number;
  readonly converged: boolean;
}

interface Evaluation {
  readonly point: Float64Array;
  readonly gradient: Float64Array;
  readonly value: number;
}

interface Secant {
  readonly move: Float64Array;
  readonly gradientChange: Float64Array;
  readonly curvature: number;
}

const REMEMBERED_SECANTS = 12;
const SUFFICIENT_DECREASE = 1e-4;
const SHORTEST_STEP = 1e-12;

/** Minimizes a smooth convex function by L-BFGS (Nocedal 1980) with a backtracking line search. */
export function minimize(
  objective: Objective,
  start: Float64Array,
  { maxIterations = 500, tolerance = 1e-6, newtonStep }: MinimizeOptions = {},
): Minimum {
  let current = evaluate(objective, start.slice());
  const goal = tolerance ** 2 * dot(current.gradient, current.gradient);
  const isFlat = () => dot(current.gradient, current.gradient) <= goal;
  const secants: Secant[] = [];
  let iterations = 0;
  for (; iterations < maxIterations && !isFlat(); iterations++) {
    const step = newtonStep?.(current.point, current.gradient) ?? estimateStep(current, secants);
    const next = searchLine(objective, current, step);
    if (!next) break;
    remember(secants, current, next);
    current = next;
  }
  return { point: current.point, value: current.value, iterations, converged: isFlat() };
}

function evaluate(objective: Objective, point: Float64Array): Evaluation {
  const gradient = new Float64Array(point.length);
  return { point, gradient, value: objective(point, gradient) };
}

/** Halves the step until the value falls enough (Armijo); nothing if rounding hides every gain. */
function searchLine(objective: Objective, from: Evaluation, step: Float64Array) {
  const slope = dot(from.gradient, step);
  for (let length = 1; length > SHORTEST_STEP; length /= 2) {
    const point = from.point.slice();
    addScaled(point, -length, step);
    const trial = evaluate(objective, point);
    if (trial.value < from.value - SUFFICIENT_DECREASE * length * slope) return trial;
  }
  return undefined;
}

function remember(secants: Secant[], from: Evaluation, to: Evaluation): void {
  const move = to.point.map((value, index) => value - from.point[index]);
  const gradientChange = to.gradient.map((value, index) => value - from.gradient[index]);
  const curvature = dot(move, gradientChange);
  if (curvature > 0) secants.push({ move, gradientChange, curvature });
  if (secants.length > REMEMBERED_SECANTS) secants.shift();
}

/** The two-loop recursion: the estimated inverse Hessian times the gradient. */
function estimateStep({ gradient }: Evaluation, secants: readonly Secant[]): Float64Array {
  const step = gradient.slice();
  const shares = new Float64Array(secants.length);
  for (let index = secants.length - 1; index >= 0; index--) {
    const { move, gradientChange, curvature } = secants[index];
    shares[index] = dot(move, step) / curvature;
    addScaled(step, -shares[index], gradientChange);
  }
  const latest = secants.at(-1);
  const scale = latest
    ? latest.curvature / dot(latest.gradientChange, latest.gradientChange)
    : 1 / Math.sqrt(dot(gradient, gradient));
  for (let index = 0; index < step.length; index++) step[index] *= scale;
  secants.forEach(({ move, gradientChange, curvature }, index) => {
    addScaled(step, shares[index] - dot(gradientChange, step) / curvature, move);
  });
  return step;
}
