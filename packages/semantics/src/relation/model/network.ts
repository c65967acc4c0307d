import { createRandom, range, shuffle } from '@sumwright/numerics';

/** One hidden layer of rectified units. Each unit's weights lie together, with its bias last. */
export type Network = {
  readonly inputs: number;
  readonly hidden: Float32Array;
  readonly output: Float32Array;
};

export interface Lesson {
  readonly values: readonly number[];
  readonly weight: number;
  /** The derivative of its loss by each output. */
  slopes(outputs: readonly number[]): readonly number[];
}

export interface NetworkOptions {
  readonly units: number;
  readonly epochs: number;
  /** Penalty on squared weights. */
  readonly l2: number;
}

/** Adam's constants (Kingma and Ba 2015). The rate falls to 0 over the epochs. */
const ADAM = { rate: 0.01, first: 0.9, second: 0.999, epsilon: 1e-8 };
const BATCH = 32;

function layer(weights: Float32Array, values: readonly number[], size: number, least: number) {
  const results: number[] = [];
  for (let start = 0; start < weights.length; start += size + 1) {
    let total = weights[start + size];
    for (let at = 0; at < size; at++) total += weights[start + at] * values[at];
    results.push(total > least ? total : least);
  }
  return results;
}

export function outputsOf({ inputs, hidden, output }: Network, values: readonly number[]) {
  const active = layer(hidden, values, inputs, 0);
  return layer(output, active, active.length, -Infinity);
}

/** Adds one lesson's gradient to `slopes`, which is shaped like the network. */
function backPropagate(network: Network, slopes: Network, lesson: Lesson): void {
  const { inputs, hidden, output } = network;
  const active = layer(hidden, lesson.values, inputs, 0);
  const units = active.length;
  const errors = lesson.slopes(layer(output, active, units, -Infinity));
  errors.forEach(
    (error, out) => (slopes.output[out * (units + 1) + units] += lesson.weight * error),
  );
  for (let unit = 0; unit < units; unit++) {
    if (active[unit] === 0) continue;
    let blame = 0;
    for (let out = 0; out < errors.length; out++) {
      const error = lesson.weight * errors[out];
      slopes.output[out * (units + 1) + unit] += error * active[unit];
      blame += error * output[out * (units + 1) + unit];
    }
    const start = unit * (inputs + 1);
    for (let at = 0; at < inputs; at++) slopes.hidden[start + at] += blame * lesson.values[at];
    slopes.hidden[start + inputs] += blame;
  }
}

/** The same lessons always give the same network. Their values should be of the order of 1. */
export function fitNetwork(
  lessons: readonly Lesson[],
  outputs: number,
  { units, epochs, l2 }: NetworkOptions,
): Network {
  const random = createRandom(1);
  const inputs = lessons[0].values.length;
  const split = units * (inputs + 1);
  const blank = () => new Float32Array(split + outputs * (units + 1));
  const shaped = (all: Float32Array): Network => ({
    inputs,
    hidden: all.subarray(0, split),
    output: all.subarray(split),
  });
  const weights = blank().map(() => (random() - 0.5) * 0.4);
  const [slopes, means, squares] = [blank(), blank(), blank()];
  const [network, gradient] = [shaped(weights), shaped(slopes)];
  const order = range(lessons.length);
  const steps = epochs * Math.ceil(lessons.length / BATCH);
  for (let step = 1; step <= steps;) {
    shuffle(order, random);
    for (let start = 0; start < order.length; start += BATCH, step++) {
      slopes.fill(0);
      for (const at of order.subarray(start, start + BATCH)) {
        backPropagate(network, gradient, lessons[at]);
      }
      const correction =
        Math.sqrt(1 - Math.pow(ADAM.second, step)) / (1 - Math.pow(ADAM.first, step));
      const rate = ADAM.rate * (1 - (step - 1) / steps) * correction;
      for (let at = 0; at < weights.length; at++) {
        const slope = slopes[at] / BATCH + l2 * weights[at];
        means[at] += (1 - ADAM.first) * (slope - means[at]);
        squares[at] += (1 - ADAM.second) * (slope * slope - squares[at]);
        weights[at] -= (rate * means[at]) / (Math.sqrt(squares[at]) + ADAM.epsilon);
      }
    }
  }
  return { inputs, hidden: network.hidden.slice(), output: network.output.slice() };
}
