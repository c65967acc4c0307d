import { readFileSync } from 'node:fs';
import * as core from '@sumwright/core';

const page = readFileSync(new URL('../../../docs/api.md', import.meta.url), 'utf8');

test('the main entry of core has at most 60 names, and docs/api.md has each', () => {
  const names = Object.keys(core);
  expect(names.length).toBeLessThanOrEqual(60);
  expect(names.filter((name) => !new RegExp(`\`${name}[\`(]`).test(page))).toEqual([]);
});
