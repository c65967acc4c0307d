import { wordOf } from './generated.js';
import { type Corpus, MB, textsOfSize } from './corpus.js';

const SENTENCE = 'The council closed the old bridge on Monday after the river rose. ';

/** An input that is legal but unlike prose. `share` is the part of its full size. */
type Shape = (corpus: Corpus, share: number) => string[];

export const DEGENERATE: Readonly<Record<string, Shape>> = {
  '1 MB with no full stop': ({ articles }, share) => [
    textsOfSize(articles, share * MB)
      .join(' ')
      .replace(/[.!?\s]/g, ' '),
  ],
  'one word of 1 MB': (_, share) => ['a'.repeat(share * MB)],
  '10,000 copies of a sentence': (_, share) => [SENTENCE.repeat(share * 10_000)],
  '100,000 documents': (_, share) =>
    Array.from({ length: share * 100_000 }, (_, at) =>
      SENTENCE.replace('bridge', wordOf(at)).replace('river', wordOf(at % 997)),
    ),
};

/** A short cluster whose nouns no other has. */
export function clusterOfUnseenWords(number: number) {
  let word = 200 * number;
  const text = () => SENTENCE.repeat(10).replace(/council|old|bridge|river/g, () => wordOf(word++));
  return { id: String(number), documents: ['a', 'b'].map((id) => ({ id, text: text() })) };
}

/** A list of words, each a paragraph, of so many characters. */
export function oneWordLines(size: number): string {
  const lines = Array.from({ length: 5000 }, (_, at) => `${wordOf(at)}\n\n`).join('');
  return lines.repeat(Math.ceil(size / lines.length)).slice(0, size);
}
