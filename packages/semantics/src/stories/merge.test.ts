import { merged } from './merge.js';

const COUNT = 200;
const places = Array.from({ length: COUNT }, (_, at) => at);

/** The sizes of the stories, when all documents give this weight to one stem and the judge joins any pair. */
function sizesAt(shared) {
  const offsets = Int32Array.from([...places, COUNT]);
  const analysis = {
    documents: places,
    firstSentence: offsets,
    sentences: { count: COUNT, firstToken: offsets, speaker: [] },
    tokens: { count: COUNT, word: [] },
    words: { text: [], ids: new Map() },
  };
  const profiles = places.map((at) => ({
    terms: new Map([
      [at, Math.sqrt(1 - shared ** 2)],
      [COUNT, shared],
    ]),
    meaning: new Float32Array(),
  }));
  const communities = {
    groups: places.map((at) => [at]),
    profiles,
    rarity: new Float32Array(COUNT + 1).fill(1),
    isName: new Uint8Array(COUNT + 1),
  };
  const groups = merged(analysis, communities, (_, pairs) => pairs.map(() => 1), 0.5);
  return groups.map(({ length }) => length);
}

test('documents that share little do not grow into one large story', () => {
  expect(sizesAt(0.05).length).toBeGreaterThan(1);
});

test('documents that share much do', () => {
  expect(sizesAt(0.8)).toEqual([COUNT]);
});
