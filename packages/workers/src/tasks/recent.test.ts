import { LatestChain, Recent } from './recent.js';

const chainOf = (length) => Array.from({ length }, (_, day) => [`Day ${day} was wet.`]);

test('a chain of any length keeps its links from one row to the next, but for a changed one', () => {
  const chain = new LatestChain(new Recent());
  const first = chain.of(chainOf(200));
  const given = chainOf(201).with(7, ['It was dry.']);
  const second = chain.of(given);
  expect(second).toEqual(given);
  expect([...second.keys()].filter((at) => second[at] !== first[at])).toEqual([7, 200]);
});
