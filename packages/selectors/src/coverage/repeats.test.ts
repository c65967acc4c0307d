import { analysisOf } from '@sumwright/core/testing';
import { repeatFinder } from './repeats.js';

// With the first, the others have cosines of 3/4, 1/3 and 0.
const analysis = analysisOf([
  'Dam rain town boat. Dam rain town road. Dam rain wall gate pump weir lock pond mill. Cat dog.',
]);
const saying = (chances) => ({ linkBetween: () => ({ same: 0, conflict: 0, ...chances }) });

test.each([
  [0.44, {}, [0, 1]],
  [0.44, { same: 0.9 }, [0, 1, 2]],
  [0.44, { conflict: 0.9 }, [0, 1, 2]],
  [0.2, {}, [0, 1, 2]],
  [0.8, {}, [0]],
  [0.8, { same: 0.9 }, [0, 1]],
  [1, { same: 1 }, [0]],
])(
  'at a similarity of %d, with the chances %j, the repeats are %j',
  (similarity, chances, repeats) => {
    const { closeTo, retells } = repeatFinder(analysis, saying(chances), similarity);
    const found = [0, 1, 2, 3].filter((at) => closeTo(0).includes(at) || retells(at, new Set([0])));
    expect(found).toEqual(repeats);
  },
);
