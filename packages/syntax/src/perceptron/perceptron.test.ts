import { createRandom } from '@sumwright/numerics';
import { classifierOf } from './classifier.js';
import { Perceptron, toFitted } from './perceptron.js';

const decision = {
  resource: 'parity',
  classCount: 2,
  bits: 8,
  context: ['a', 'b'],
  features: ['a', 'a b'],
};
const cases = [
  [0, 0],
  [0, 1],
  [1, 0],
  [1, 1],
];
const traits = new Int32Array(0);

function fit() {
  const perceptron = new Perceptron(decision, { margin: 2, dropout: 0.1 }, createRandom(1));
  for (const [a, b] of Array(20).fill(cases).flat()) {
    perceptron.context.set([a, b]);
    perceptron.learn(traits, -1, 1 << (a ^ b));
  }
  return toFitted(decision, perceptron.average());
}

test('learns exclusive or from a joined feature, the same each time', () => {
  const classifier = classifierOf(decision, fit());
  const decide = (context) => (classifier.context.set(context), classifier.decide(traits, -1));
  expect(cases.map(decide)).toEqual([0, 1, 1, 0]);
  expect(fit()).toEqual(fit());
});

test('refuses weights that were fitted on other features', () => {
  expect(() => classifierOf({ ...decision, features: ['b'] }, fit())).toThrow(
    '"parity" was fitted',
  );
});
