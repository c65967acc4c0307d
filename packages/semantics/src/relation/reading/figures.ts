import { fateOf } from './casualties.js';
import { tableOf } from './cues.js';
import { amountAt, CURRENCY_SIGN, isNumberWord, startsWithDigit } from './numbers.js';

/** A number, date or time. */
export interface Figure {
  readonly value: number;
  /** `money`, `percent`, a part of a date, a fate such as `dead`; empty for a count of other things. */
  readonly unit: string;
  /** Tells days from weeks, and dollars from euros. */
  readonly measure?: string;
  /** Places among the sentence's tokens. */
  readonly start: number;
  readonly end: number;
  readonly isVague: boolean;
  /** It is given as what held before: "up from 12", "not 12". */
  readonly isFormer: boolean;
  /** "About 900", "more than 150". */
  readonly isRough: boolean;
}

const WEEKDAYS = 'monday tuesday wednesday thursday friday saturday sunday'.split(' ');
const MONTHS =
  'january february march april may june july august september october november december'.split(
    ' ',
  );

const CALENDAR = new Map<string, readonly [unit: string, value: number]>([
  ...WEEKDAYS.map((word, at) => [word, ['weekday', at]] as const),
  ...MONTHS.flatMap((word, at) =>
    [word, `${word.slice(0, 3)}.`].map((form) => [form, ['month', at]] as const),
  ),
  ['sept.', ['month', 8]],
]);

/** Each unit's measures, with their spellings. */
const MEASURES = {
  percent: ['% percent pct', 'percentage'],
  money: ['$ dollar dollars dlrs', '€ euro euros', '£ pound pounds', '¥ yen', 'yuan', 'cents'],
  time: ["o'clock gmt", 'a.m. am', 'p.m. pm'],
  duration: [
    'seconds',
    'minute minutes',
    'hour hours',
    'day days',
    'week weeks',
    'month months',
    'year years',
  ],
  distance: [
    'mile miles',
    'km kilometers kilometres',
    'meter meters metre metres',
    'foot feet',
    'inch inches',
  ],
  speed: ['mph', 'kph', 'knots'],
  magnitude: ['magnitude'],
};

type Unit = Pick<Figure, 'unit' | 'measure'>;

const UNITS = tableOf(
  Object.entries(MEASURES).flatMap(([unit, measures]) =>
    measures.map((measure): [Unit, string] => [{ unit, measure }, measure]),
  ),
);

const DATES = new Set(['weekday', 'month', 'day', 'year', 'time']);
export const isDate = (unit: string) => DATES.has(unit);

/** Whether a figure may start with this word. */
export const startsFigure = (word: string, isEnglish: boolean) =>
  startsWithDigit(word) || (isEnglish && (isNumberWord(word) || CALENDAR.has(word)));

const isMonth = (word: string) => CALENDAR.get(word)?.[0] === 'month';

const FORMER =
  /(?:^| )(?:from|not|instead of|rather than|earlier|previous)(?: the| an?| about| on| \p{Sc})?$/u;

const ROUGH =
  /\b(?:about|around|some|nearly|almost|roughly|approximately|estimated|than|over|close to|up to)(?: \p{Sc})?$/u;

function framingOf(words: readonly string[], start: number) {
  const before = words.slice(Math.max(start - 3, 0), start).join(' ');
  return { isFormer: FORMER.test(before), isRough: ROUGH.test(before) };
}

/** The unit that is written beside a number. */
function statedUnit(words: readonly string[], start: number, end: number): Unit | undefined {
  const before = words[start - 1] ?? '';
  if (CURRENCY_SIGN.test(before)) return UNITS.get(before) ?? { unit: 'money', measure: before };
  const next = words[end] === '-' ? end + 1 : end;
  if (words[next] === 'per' && words[next + 1] === 'cent') return UNITS.get('%');
  const stated = UNITS.get(words[next]);
  return stated && words.slice(next + 1, next + 3).includes('old') ? { unit: 'age' } : stated;
}

function impliedUnit(words: readonly string[], start: number, end: number): string {
  const [before, word] = [words[start - 1], words[start]];
  if (before === 'magnitude' || words[start - 2] === 'magnitude') return 'magnitude';
  if (word.length <= 2 && (isMonth(before) || isMonth(words[end]))) return 'day';
  if (word.length <= 2 && before === ',' && words[end] === ',') return 'age';
  const isYear = end === start + 1 && /^(?:1[6-9]|20)\d\d$/.test(word) && words[end] !== 'people';
  return isYear ? 'year' : (fateOf(words, start, end) ?? '');
}

/** `10:30`, `3-1` and `21st` are compared by their digits, with those of the same shape. */
function codeAt(words: readonly string[], start: number): Figure {
  const word = words[start];
  const value = Number(word.replace(/\D/g, '').slice(0, 15));
  const isDay = isMonth(words[start - 1]) || isMonth(words[start + 1]);
  const shape = word.replace(/\d+/g, '0').replace(/0(?:st|nd|rd)$/, '0th');
  const unit = /:|[ap]\.?m/.test(word) ? 'time' : isDay ? 'day' : shape;
  return {
    value,
    unit,
    measure: undefined,
    start,
    end: start + 1,
    isVague: false,
    ...framingOf(words, start),
  };
}

/** The figure that starts at a place among a sentence's words, which are in lower case. */
export function figureAt(
  words: readonly string[],
  start: number,
  { isEnglish, isCapitalized }: { isEnglish: boolean; isCapitalized: boolean },
): Figure | undefined {
  const date = CALENDAR.get(words[start]);
  if (date) {
    // "May" and "march" are also verbs.
    if (date[0] === 'month' && !isCapitalized) return undefined;
    // The day on which a source spoke is no part of what it said.
    const isVague = words.slice(Math.max(start - 2, 0), start).includes('said');
    return {
      value: date[1],
      unit: date[0],
      measure: undefined,
      start,
      end: start + 1,
      isVague,
      ...framingOf(words, start),
    };
  }
  const amount = amountAt(words, start, isEnglish);
  if (!amount) return startsWithDigit(words[start]) ? codeAt(words, start) : undefined;
  const { end, isVague } = amount;
  const value = ['minus', '−'].includes(words[start - 1]) ? -amount.value : amount.value;
  const { unit, measure } = statedUnit(words, start, end) ?? {
    unit: impliedUnit(words, start, end),
  };
  const isCounted = value === 1 && unit !== '';
  return {
    value,
    unit,
    measure,
    start,
    end,
    isVague: isVague && !isCounted,
    ...framingOf(words, start),
  };
}
