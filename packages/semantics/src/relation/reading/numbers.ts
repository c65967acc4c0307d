import { tableOf } from './cues.js';

const SMALL =
  'zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen ' +
  'sixteen seventeen eighteen nineteen';
const TENS = 'twenty thirty forty fifty sixty seventy eighty ninety';

const NUMBER_WORDS = new Map([
  ...SMALL.split(' ').map((word, at) => [word, at] as const),
  ...TENS.split(' ').map((word, at) => [word, 20 + 10 * at] as const),
]);

const SCALES = tableOf([
  [12, 'dozen'],
  [100, 'hundred'],
  [1e3, 'thousand'],
  [1e6, 'million mln'],
  [1e9, 'billion bn'],
  [1e12, 'trillion tn'],
]);

/** Scales only after a currency sign: `5m` may be metres. */
const MONEY_SCALES = tableOf([
  [1e3, 'k'],
  [1e6, 'm'],
  [1e9, 'b'],
]);

/** The least that each can mean. */
const VAGUE = tableOf([
  [24, 'dozens scores'],
  [200, 'hundreds'],
  [2e3, 'thousands'],
  [2e6, 'millions'],
  [2e9, 'billions'],
]);

export const CURRENCY_SIGN = /^\p{Sc}$/u;
const DIGITS = /^[-+]?\d+(?:[.,]\d+)*$/;

export interface Amount {
  readonly value: number;
  /** The place after its last word. */
  readonly end: number;
  /** "Hundreds", or a "one" that may be a pronoun. */
  readonly isVague: boolean;
}

export const startsWithDigit = (word: string) => /^[-+]?\d/.test(word);

export const isNumberWord = (word: string) =>
  NUMBER_WORDS.has(word) || SCALES.has(word) || VAGUE.has(word);

/** Elsewhere than in English, either mark may part thousands, and either may start decimals. */
const valueOfDigits = (word: string, isEnglish: boolean) =>
  parseFloat(
    isEnglish
      ? word.replaceAll(',', '')
      : word.replace(/[.,](?=\d{3}(?!\d))/g, '').replace(',', '.'),
  );

/** The number that starts at a place: `10,000`, `3.5 million`, `twenty-five`, `hundreds`. */
export function amountAt(
  words: readonly string[],
  start: number,
  isEnglish: boolean,
): Amount | undefined {
  const word = words[start];
  let end = start + 1;
  const vague = isEnglish ? VAGUE.get(word) : undefined;
  if (vague) return { value: vague, end, isVague: true };
  let value = DIGITS.test(word) ? valueOfDigits(word, isEnglish) : undefined;
  if (!isEnglish) {
    for (; value !== undefined && /^\d{3}$/.test(words[end] ?? ''); end++) {
      value = 1000 * value + Number(words[end]);
    }
    return value === undefined ? undefined : { value, end, isVague: false };
  }
  if (value === undefined) {
    value = NUMBER_WORDS.get(word) ?? SCALES.get(word);
    if (value === undefined) return undefined;
    const next = words[end] === '-' ? end + 1 : end;
    const ones = NUMBER_WORDS.get(words[next]) ?? 10;
    if (value >= 20 && ones < 10) [value, end] = [value + ones, next + 1];
  }
  const isMoney = start > 0 && CURRENCY_SIGN.test(words[start - 1]);
  for (;;) {
    const next = words[end] === '-' ? end + 1 : end;
    const scale = SCALES.get(words[next]) ?? (isMoney ? MONEY_SCALES.get(words[next]) : undefined);
    if (!scale) break;
    // Rounding makes 4.1 million equal 4,100,000.
    [value, end] = [Math.round(value * scale), next + 1];
  }
  return { value, end, isVague: word === 'one' && end === start + 1 };
}
