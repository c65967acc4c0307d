import formats, { readBytes } from '@sumwright/formats';
import { createSummarizer } from '@sumwright/summarizer';
import { textsOf, textsOfSize } from './corpus.js';
import { paragraphsOf, WRITERS } from './files.js';
import { generatedCluster, wordOf } from './generated.js';

const texts = textsOf(generatedCluster(1));
const wordsOf = (parts: readonly string[]) => parts.join(' ').match(/\S+/g)?.join(' ');

// pdf.js does not load in jest's sandbox. The benchmark itself checks what each reader gave.
test.each(Object.keys(WRITERS).filter((ending) => ending !== 'pdf'))(
  'a written .%s file is read back whole',
  async (ending) => {
    const { runtime } = await createSummarizer({ recipe: 'prob', plugins: [formats] });
    const bytes = Buffer.from(WRITERS[ending](paragraphsOf(texts)));
    const documents = await readBytes(runtime, { name: `news.${ending}`, bytes });
    expect(wordsOf(documents.map(({ text }) => text))).toContain(wordsOf(texts));
  },
);

test('generated text takes the path of English news', async () => {
  const summarizer = await createSummarizer({ recipe: 'llr' });
  const { words, notices } = await summarizer.summarize(texts);
  expect(notices).toEqual([]);
  expect(words).toBeGreaterThan(80);
});

test('each number has a word of its own', () => {
  expect(new Set(Array.from({ length: 20_000 }, (_, at) => wordOf(at))).size).toBe(20_000);
});

test('texts are cut to an exact size', () => {
  expect(textsOfSize(['abc', 'defg', 'h'], 5)).toEqual(['abc', 'de']);
});
