import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import fc from 'fast-check';
import { partsOf } from './recipe.js';
import { readRecipeChain, resolveRecipe } from './resolve.js';
import { parseSettings } from './settings.js';

const base = {
  normalizer: 'plain',
  weighter: { use: 'learned', features: ['a', { use: 'b', size: 1 }] },
  selector: { use: 'greedy', similarity: 0.5 },
  when: { query: { selector: 'focused' } },
};

async function parts(input, set = [], conditions = []) {
  const { name, layers } = resolveRecipe(await readRecipeChain(input), new Map([['base', base]]));
  return partsOf({ name, layers: [...layers, ...parseSettings(set)] }, conditions);
}

test.each([
  ['selector.similarity=0.3', { selector: { use: 'greedy', similarity: 0.3 } }],
  ['selector=kl', { selector: 'kl' }],
  ['selector.similarity=null', { selector: { use: 'greedy' } }],
  ['normalizer.fast=true', { normalizer: { use: 'plain', fast: true } }],
  ['filters+=length', { filters: ['length'] }],
  ['weighter.features-=b', { weighter: { use: 'learned', features: ['a'] } }],
  [
    'weighter.features.b.size=2',
    { weighter: { use: 'learned', features: ['a', { use: 'b', size: 2 }] } },
  ],
])('--set %s', async (setting, changed) => {
  expect(await parts('base', [setting])).toEqual({ ...(await parts('base')), ...changed });
});

test('a condition changes a recipe, but not what a child or the caller chose', async () => {
  expect((await parts('base', [], ['query'])).selector).toBe('focused');
  expect((await parts({ extends: 'base', selector: 'kl' }, [], ['query'])).selector).toBe('kl');
  expect((await parts('base', ['selector=kl'], ['query'])).selector).toBe('kl');
});

test.each([
  ['selectr=kl', /Did you mean "selector"/],
  ['weighter.features-=c', /Unknown entry.*"c"/],
  ['selector', /write PATH=VALUE/],
  ['selector={"use"', /not valid JSON/],
])('--set %s is refused', (setting, message) =>
  expect(parts('base', [setting])).rejects.toThrow(message),
);

test('any setting applies or gives one of our errors, and reaches no prototype', async () => {
  const piece = fc.constantFrom(
    'selector',
    'weighter',
    'features',
    '__proto__',
    'constructor',
    'b',
    '.',
    '.',
    '=',
    '+=',
    '-=',
    '1',
    '[',
    '{}',
    'null',
  );
  await fc.assert(
    fc.asyncProperty(fc.array(piece, { maxLength: 7 }), async (pieces) => {
      await parts('base', [pieces.join('')]).catch((error) =>
        expect(error.name).toBe('SumwrightError'),
      );
      expect(Object.keys(Object.prototype)).toEqual([]);
    }),
    { seed: 5, numRuns: 500 },
  );
});

describe('recipe files', () => {
  const folder = mkdtempSync(join(tmpdir(), 'recipes-'));
  const file = (name, text) => (writeFileSync(join(folder, name), text), join(folder, name));
  afterAll(() => rmSync(folder, { recursive: true }));

  test('extend each other by relative path, with a byte-order mark and CRLF', async () => {
    file('parent.json', '\ufeff{\r\n"extends": "base", "selector": {"similarity": 0.1}}\r\n');
    const child = file('child.json', '{"extends": "./parent.json"}');
    expect((await parts(child)).selector).toEqual({ use: 'greedy', similarity: 0.1 });
  });

  test('may not extend in a circle', () =>
    expect(parts(file('loop.json', '{"extends": "loop.json"}'))).rejects.toThrow(/circle/));
});
