import fc from 'fast-check';
import { decodeModel } from './model.js';
import { decodePack, encodePack } from './pack.js';
import { buildStringIndex, findString, stringAt } from './string-index.js';

const SEED = { seed: 11 };

test('JSON and typed arrays come back as they went in, wherever the bytes lie', () => {
  const content = fc.record(
    {
      names: fc.array(fc.string({ unit: 'grapheme' })),
      bytes: fc.uint8Array(),
      nested: fc.array(fc.record({ ids: fc.int32Array(), weights: fc.float64Array() })),
    },
    { noNullPrototype: true },
  );
  fc.assert(
    fc.property(content, fc.nat(7), (value, shift) => {
      const bytes = encodePack(value);
      const moved = new Uint8Array(shift + bytes.length).subarray(shift);
      moved.set(bytes);
      expect(decodePack(moved, 'a.pack')).toEqual(value);
    }),
    SEED,
  );
});

test('a file that is cut short anywhere is refused by name', () => {
  const bytes = encodePack({ weights: new Float64Array([1, 2, 3]) });
  for (let length = 0; length < bytes.length; length++) {
    expect(() => decodePack(bytes.subarray(0, length), 'a.model')).toThrow(
      /^a\.model is (not a|damaged)/,
    );
  }
});

test('a model of a later format asks for an upgrade', () => {
  expect(() => decodeModel(encodePack({ format: 99 }), 'a.model')).toThrow(/format 99.*Upgrade/);
});

test('a string index finds its strings and no others', () => {
  fc.assert(
    fc.property(fc.uniqueArray(fc.string({ unit: 'binary' })), fc.string(), (strings, other) => {
      const index = buildStringIndex(strings);
      for (const text of [...strings, other])
        expect(findString(index, text)).toBe(strings.indexOf(text));
      expect(strings.map((_, at) => stringAt(index, at))).toEqual(strings);
    }),
    SEED,
  );
});
