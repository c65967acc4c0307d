import { createRandom, randomInteger } from '@sumwright/numerics';
import fc from 'fast-check';
import { ArcHybrid, LEFT, RIGHT, SHIFT } from './arc-hybrid.js';

/** Parses by taking any of the moves that `movesOf` gives. */
function run(length, random, movesOf) {
  const state = new ArcHybrid(length);
  state.begin([0, length]);
  while (state.allowed() !== 0) {
    const moves = [SHIFT, LEFT, RIGHT].filter((move) => (movesOf(state) >> move) & 1);
    state.move(moves[randomInteger(random, moves.length)]);
  }
  return state.heads;
}

test('any moves end in one tree, and the cheapest moves rebuild it', () => {
  fc.assert(
    fc.property(fc.integer({ min: 1, max: 25 }), fc.nat(), (length, seed) => {
      const random = createRandom(seed);
      const heads = run(length, random, (state) => state.allowed());
      const depthOf = (token) => (token < 0 ? 0 : 1 + depthOf(heads[token]));
      expect(heads.filter((head) => head < 0)).toHaveLength(1);
      expect(Math.max(...heads.map(depthOf))).toBeLessThanOrEqual(length);
      expect(run(length, random, (state) => state.cheapestMoves(heads))).toEqual(heads);
    }),
    { seed: 1 },
  );
});
