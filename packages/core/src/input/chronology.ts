import type { Notice } from '../results.js';
import { type Moment, readDates } from './dates.js';
import type { Document } from './document.js';

export { unambiguousDates } from './dates.js';

const known = new WeakMap<readonly Document[], readonly (Moment | undefined)[]>();

function momentsOf(documents: readonly Document[]) {
  const moments = known.get(documents) ?? readDates(documents.map(({ date = '' }) => date));
  known.set(documents, moments);
  return moments;
}

const timesOf = (documents: readonly Document[]) =>
  momentsOf(documents).map((moment) => moment?.time ?? -Number.MAX_SAFE_INTEGER);

/** Each document's place in time, from 0. Those without a date come first; ties keep their order. */
export function documentRanks(documents: readonly Document[]): Int32Array {
  const times = timesOf(documents);
  const ranks = new Int32Array(documents.length);
  [...ranks.keys()].sort((a, b) => times[a] - times[b]).forEach((at, rank) => (ranks[at] = rank));
  return ranks;
}

const DAY = 24 * 60 * 60 * 1000;

/** A number for each document's day in UTC. Those without a date share one. */
export const documentDays = (documents: readonly Document[]): number[] =>
  timesOf(documents).map((time) => Math.floor(time / DAY));

/** Each document's day as its date gives it, whatever the zone, in the form `2026-01-12`. */
export const calendarDays = (documents: readonly Document[]): (string | undefined)[] =>
  momentsOf(documents).map((moment) => moment?.day);

/** Documents that a notice names; the rest are counted. */
const NAMED = 5;

function noticeOn(code: string, documents: readonly Document[], fault: string): Notice[] {
  if (documents.length === 0) return [];
  const named = documents
    .slice(0, NAMED)
    .map(({ id, date = '' }) => `${id} ("${date.slice(0, 60)}")`);
  const more = documents.length > NAMED ? ` and ${documents.length - NAMED} more` : '';
  return [{ code, message: `${fault}: ${named.join(', ')}${more}. Write dates as 2026-01-12.` }];
}

/** Names the documents whose dates cannot be read, or could be read in two ways. */
export function dateNotices(documents: readonly Document[]): Notice[] {
  const moments = momentsOf(documents);
  const unread = documents.filter(({ date }, at) => date?.trim() && !moments[at]);
  const ambiguous = documents.filter((_, at) => moments[at]?.isAmbiguous);
  return [
    ...noticeOn('unreadable-date', unread, 'A date that cannot be read counts as none'),
    ...noticeOn(
      'ambiguous-date',
      ambiguous,
      'A date that may have its day first was read month first',
    ),
  ];
}
