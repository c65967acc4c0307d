const NUMERIC = /^(\d\d?)([./-])(\d\d?)\2(\d{4})(?:,?\s+(\d\d?:\d\d.*))?$/;
const COMPACT = /^((?:19|20)\d\d)(\d\d)(\d\d)$/;
/** Seconds or milliseconds since 1970. */
const UNIX_TIME = /^1\d{9}(?:\.\d+|\d{3})?$/;

/**
 * A column of dates, with those that `Date.parse` would misread in ISO 8601. The day comes first
 * where dots separate, or where any date in the column shows that it does.
 */
export function sortableDates(dates: readonly string[]): string[] {
  const showsDayFirst = dates.some((date) => Number(NUMERIC.exec(date)?.[1]) > 12);
  return dates.map((date) => {
    if (UNIX_TIME.test(date)) {
      const value = Number(date);
      return new Date(value < 1e12 ? value * 1000 : value).toISOString();
    }
    const [, day, separator, month, year, time] = NUMERIC.exec(date) ?? [];
    if (!year || Number(month) > 12 || !(showsDayFirst || separator === '.')) {
      return date.replace(COMPACT, '$1-$2-$3');
    }
    return `${year}-${month.padStart(2, '0')}-${day.padStart(2, '0')}${time ? ` ${time}` : ''}`;
  });
}
