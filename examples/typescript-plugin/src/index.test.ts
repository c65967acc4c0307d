import assert from 'node:assert/strict';
import { test } from 'node:test';
import { checkComponent } from '@sumwright/core/testing';
import { builtInPlugins, keywords } from '@sumwright/summarizer';
import plugin, { figures } from './index.js';

test('keeps the contract of a weighter', () =>
  checkComponent(figures, { plugins: builtInPlugins }));

test('ranks a figure above a word that is twice as frequent', async () => {
  const text = 'The river rose on Monday. The river flooded 300 homes.';
  const found = await keywords(text, { recipe: 'figures', plugins: [plugin], top: 2 });
  assert.deepEqual(
    found.keywords.map(({ word }) => word),
    ['300', 'river'],
  );
});
