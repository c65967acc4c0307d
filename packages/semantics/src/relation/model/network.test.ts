import { fitNetwork, outputsOf } from './network.js';

test('it learns exclusive or, which no linear model can', () => {
  const corners = [0, 1, 2, 3].map((bits) => [bits & 1, bits >> 1]);
  const lessons = corners.map((values) => ({
    values,
    weight: 8,
    slopes: ([output]) => [output - (values[0] ^ values[1])],
  }));
  const network = fitNetwork(lessons, 1, { units: 16, epochs: 1500, l2: 0 });
  for (const values of corners) {
    expect(outputsOf(network, values)[0]).toBeCloseTo(values[0] ^ values[1], 1);
  }
});
