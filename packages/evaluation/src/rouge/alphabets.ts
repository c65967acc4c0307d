/** What counts as a token: runs of ASCII letters and digits, as in the script, or of any script. */
export type Alphabet = 'ascii' | 'unicode';

/** Above this share of letters outside the Latin script, ASCII tokens miss the text's substance. */
const NON_LATIN_SHARE = 0.2;

/** Bounded, because Intl.Segmenter is quadratic in the length of its input. */
const UNSPACED_RUN =
  /[\p{scx=Han}\p{scx=Hira}\p{scx=Kana}\p{sc=Thai}\p{sc=Laoo}\p{sc=Khmr}\p{sc=Mymr}]{1,1000}/gu;

let segmenter: Intl.Segmenter | undefined;

/** The alphabet that can score these texts. */
export function alphabetFor(texts: readonly string[]): Alphabet {
  const text = texts.join(' ');
  if (!/[\u0370-\uffff]/.test(text)) return 'ascii';
  const nonLatin = text.match(/[^\P{L}\p{sc=Latin}]/gu)?.length ?? 0;
  if (nonLatin === 0) return 'ascii';
  const letters = text.match(/\p{L}/gu)?.length ?? 0;
  return nonLatin > NON_LATIN_SHARE * letters ? 'unicode' : 'ascii';
}

/** Puts one plain space between words, also in scripts that are written without. */
export function spaceWords(sentence: string): string {
  const words = (segmenter ??= new Intl.Segmenter('und', { granularity: 'word' }));
  return sentence
    .replace(UNSPACED_RUN, (run) =>
      Array.from(words.segment(run), ({ segment, isWordLike }) =>
        isWordLike ? ` ${segment}` : segment,
      ).join(''),
    )
    .replace(/\s+/g, ' ')
    .trim();
}

export function tokensOf(sentence: string, alphabet: Alphabet): string[] {
  const tokens =
    alphabet === 'ascii'
      ? sentence.match(/[A-Za-z0-9]+/g)
      : sentence.normalize('NFKC').match(/[\p{L}\p{N}][\p{L}\p{N}\p{M}]*/gu);
  return tokens ?? [];
}
