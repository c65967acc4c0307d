import formats from '@sumwright/formats';
import { EXTENSIONS } from './dropped.js';

test('a folder gives the kinds of file that the built-in readers take', () => {
  const known = formats.components.flatMap(({ extensions = [] }) => extensions);
  expect(EXTENSIONS.toSorted()).toEqual(known.toSorted());
});
