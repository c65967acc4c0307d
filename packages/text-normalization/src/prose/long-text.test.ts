import { open, sentencesOf } from '../normalize.fixture.js';

test('a text that is read in parts loses and breaks no sentence', async () => {
  const sentence = (at: number) => `Pile ${at} is marked ${'x'.repeat(100)} and\nmust be replaced.`;
  const sentences = Array.from({ length: 9000 }, (_, at) => sentence(at));
  const found = sentencesOf((await open('segmenter'))(sentences.join('\n')));
  const spaced = (texts: string[]) => texts.join('|').replaceAll('\n', ' ');
  expect(spaced(found) === spaced(sentences)).toBe(true);
});
