/** The one place where dates are read. No answer depends on the machine's zone or on today. */
import { casual } from 'chrono-node/en';
import { parseISO } from 'date-fns/parseISO';

export interface Moment {
  /** Milliseconds since 1970. A time without a zone is read as UTC. */
  readonly time: number;
  /** The calendar day in the writer's own zone, as `2026-01-12`. A month or a year has none. */
  readonly day?: string;
  /** Nothing shows whether the day or the month comes first, so the month was taken to. */
  readonly isAmbiguous?: boolean;
}

/** ISO 8601, extended or compact: a date, and perhaps a time and its zone. */
const ISO =
  /^(\d{4}(?:-\d\d){0,2}|\d{8}|\d{4}-?(?:W\d\d-?\d|\d{3}))(?:[T ](\d\d(?::?\d\d){0,2}(?:[.,]\d+)?) ?(Z|[+-]\d\d(?::?\d\d)?)?)?$/;
const NUMERIC = /^(\p{L}+\.?,? )?(\d\d?)([./-]) ?(\d\d?)\3 ?(\d{4}|\d\d)(?!\d),?(.*)$/u;
/** Seconds or milliseconds since 1970. */
const UNIX_TIME = /^(?:[1-9]\d{8}|1\d{9})(?:\.\d+|\d{3})?$/;
/** Days since 1899-12-30, as a spreadsheet exports a date that has lost its format: 1982 to 2064. */
const SERIAL = /^[3-5]\d{4}(?:\.\d+)?$/;
const SERIAL_OF_1970 = 25_569;
/** Characters. No date is longer, and the parser's patterns are not made for long text. */
const LONGEST = 100;
/** As in POSIX, a year of two digits below this is in the 2000s. */
const CENTURY_PIVOT = 69;

const MINUTE = 60_000;
const dayAt = (time: number) => new Date(time).toISOString().slice(0, 10);
const padded = (number: string) => number.padStart(2, '0');

function fromIso([, date, clock = '00', zone = 'Z']: RegExpExecArray): Moment | undefined {
  const time = parseISO(`${date}T${clock}${zone}`).getTime();
  if (Number.isNaN(time)) return undefined;
  const hasDay = !/^\d{4}(?:-\d\d)?$/.test(date);
  return hasDay ? { time, day: dayAt(parseISO(`${date}T00Z`).getTime()) } : { time };
}

function fromWords(written: string): Moment | undefined {
  const text = written.replace(/(?<!\S)(\d\d?)\. /, '$1 ');
  // The library would take CET in summer for CEST.
  const [found] = casual.parse(text, new Date(0), { timezones: { CET: 60 } });
  // A number that was not understood could be the day, and "yesterday" is no date.
  if (!found || found.end || /\d/.test(text.replace(found.text, '').replace(/\(.*\)/, ''))) return;
  const known = (part: Parameters<typeof found.start.get>[0]) =>
    (found.start.isCertain(part) && found.start.get(part)) || 0;
  const [year, month, day] = [known('year'), known('month'), known('day')];
  if (!year || !month || !found.text.includes(String(year).slice(-2))) return undefined;
  const local = Date.UTC(
    year,
    month - 1,
    day || 1,
    known('hour'),
    known('minute'),
    known('second'),
  );
  const time = local + known('millisecond') - known('timezoneOffset') * MINUTE;
  return day ? { time, day: dayAt(local) } : { time };
}

/** Whether the day comes first in dates such as `12/01/2026`, where all that show it agree. */
function showsDayFirst(dates: readonly string[]): boolean | undefined {
  const numeric = dates.map((date) => NUMERIC.exec(date)).filter((match) => match?.[3] !== '.');
  const isDay = (number: number) => number > 12 && number <= 31;
  const [day, month] = [2, 4].map((at) => numeric.some((match) => isDay(Number(match?.[at]))));
  return day === month ? undefined : day;
}

/** A date in numbers alone, with its year first. */
function withYearFirst(date: string, usuallyDayFirst: boolean | undefined) {
  if (UNIX_TIME.test(date)) {
    const value = Number(date);
    return { text: new Date(value < 1e11 ? value * 1000 : value).toISOString() };
  }
  if (SERIAL.test(date)) {
    const minutes = Math.round((Number(date) - SERIAL_OF_1970) * 24 * 60);
    return {
      text: new Date(minutes * MINUTE).toISOString().slice(0, date.includes('.') ? 16 : 10),
    };
  }
  const [, , first, separator, second, year, rest] = NUMERIC.exec(date) ?? [];
  if (!year) {
    const text = date.replace(/^(\d{4})[年년] ?(\d\d?)[月월] ?(\d\d?)[日일] ?/, '$1-$2-$3 ').trim();
    return { text: text.replace(/^((?:19|20)\d\d)(\d\d)(\d\d)$/, '$1-$2-$3') };
  }
  const isPlain = Number(first) > 12 || Number(second) > 12 || Number(first) === Number(second);
  const dayFirst = isPlain ? Number(first) > 12 : separator === '.' || usuallyDayFirst;
  const [day, month] = dayFirst ? [first, second] : [second, first];
  const century = year.length > 2 ? '' : Number(year) < CENTURY_PIVOT ? '20' : '19';
  const text = `${century}${year}-${padded(month)}-${padded(day)}${rest}`;
  return { text, isAmbiguous: dayFirst === undefined };
}

/** Reads dates that belong together, since one of them can show how the others are meant. */
function datesIn(given: readonly string[]) {
  const dates = given.map((date) =>
    date.length > LONGEST ? '' : date.trim().replace(/\s+/g, ' '),
  );
  const dayFirst = showsDayFirst(dates);
  return dates.map((date) => withYearFirst(date, dayFirst));
}

function momentOf(text: string): Moment | undefined {
  const iso = ISO.exec(text);
  return iso ? fromIso(iso) : /\d/.test(text) ? fromWords(text) : undefined;
}

/** Each date's moment, if it can be read. */
export function readDates(dates: readonly string[]): (Moment | undefined)[] {
  const known = new Map<string, Moment | undefined>();
  return datesIn(dates).map(({ text, isAmbiguous }) => {
    if (!known.has(text)) known.set(text, momentOf(text));
    const moment = known.get(text);
    return moment && isAmbiguous ? { ...moment, isAmbiguous } : moment;
  });
}

/**
 * A column of dates, with those in numbers alone written year first, so that each keeps its meaning
 * away from the others. One that stays ambiguous, or is no date, is left as it is.
 */
export const unambiguousDates = (dates: readonly string[]): string[] =>
  datesIn(dates).map(({ text, isAmbiguous }, at) =>
    text !== dates[at] && !isAmbiguous && momentOf(text) ? text : dates[at],
  );
