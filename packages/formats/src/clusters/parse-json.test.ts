import fc from 'fast-check';
import { parseJson } from './parse-json.js';

const parse = (text: string) => parseJson(text, 'a.json', 'Mend it.');

test('any JSON comes out as it went in', () =>
  fc.assert(
    fc.property(fc.jsonValue(), (value) => {
      const text = JSON.stringify(value, (_, held) =>
        typeof held === 'number' && Math.abs(held) > 2 ** 52 ? 0 : held,
      );
      expect(parse(text)).toEqual(JSON.parse(text));
    }),
    { seed: 3, numRuns: 200 },
  ));

test('an integer that a number would round keeps its digits', () => {
  const text = '["\\\\", 1234567890123456789, "x 1234567890123456789", 0.1234567890123456, 1e21]';
  expect(parse(text)).toEqual([
    '\\',
    '1234567890123456789',
    'x 1234567890123456789',
    0.1234567890123456,
    1e21,
  ]);
});

test('too many values or levels are refused before they are built', () => {
  expect(() => parse(`[${'{},'.repeat(2_600_000)}`)).toThrow(/5,000,000 JSON values/);
  expect(() => parse('['.repeat(1001))).toThrow(/a.json is nested over the limit of 1,000 levels/);
});
