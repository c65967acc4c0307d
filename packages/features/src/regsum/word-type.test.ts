import { EntityType } from '@sumwright/core';
import { clusterOf, stub } from '../../../core/src/cluster.fixture.js';
import features from '../index.js';

const TEXT = 'Bush/PROPN hid/VERB bush/NOUN , bush/NOUN bush/NOUN';

test("gives the share of a word's tokens with each tag, entity type and a capital", async () => {
  const entities = stub('annotator', 'entities', Uint8Array.of(EntityType.PERSON, 0, 0, 0, 0, 0));
  const columns = await clusterOf(features, [TEXT], [entities]).columns('word-type');
  expect(Object.entries(columns).filter(([, values]) => Object.keys(values).length > 0)).toEqual([
    ['tag-NOUN', { bush: 0.75 }],
    ['tag-PROPN', { bush: 0.25 }],
    ['tag-VERB', { hid: 1 }],
    ['entity-NONE', { bush: 0.75, hid: 1 }],
    ['entity-PERSON', { bush: 0.25 }],
    ['ever-capitalized', { bush: 1 }],
    ['capitalized', { bush: 0.25 }],
  ]);
});

test('capitals alone need no entity tagger', async () => {
  const columns = await clusterOf(features, [TEXT]).columns({
    use: 'word-type',
    traits: ['capitals'],
  });
  expect(Object.keys(columns)).toEqual(['ever-capitalized', 'capitalized']);
});
