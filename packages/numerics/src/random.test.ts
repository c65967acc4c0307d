import { createRandom, shuffle } from './random.js';

test('a seed fixes the stream', () => {
  const draw = (seed) => Array.from({ length: 5 }, createRandom(seed));
  expect(draw(7)).toEqual(draw(7));
  expect(draw(7)).not.toEqual(draw(8));
});

test('consecutive seeds give every permutation about equally often', () => {
  const counts = {};
  for (let seed = 0; seed < 6000; seed++) {
    const key = shuffle(['a', 'b', 'c'], createRandom(seed)).join('');
    counts[key] = (counts[key] ?? 0) + 1;
  }
  expect(Object.keys(counts).sort()).toEqual(['abc', 'acb', 'bac', 'bca', 'cab', 'cba']);
  for (const count of Object.values(counts)) expect(Math.abs(count - 1000)).toBeLessThan(100);
});
