import type { Document } from './document.js';

/** A time without a zone is read as UTC, so that the order is the same on every machine. */
function timeOf(written = ''): number {
  // `Date` does not know the compact form of ISO 8601.
  const date = written.replace(/^(\d{4})(\d\d)(\d\d)$/, '$1-$2-$3');
  const hasZone = /^\d{4}(?:-\d\d){0,2}$|(?:Z|GMT|UTC|:\d\d\s*[+-]\d\d:?\d\d)$/.test(date);
  const time = Date.parse(hasZone ? date : date + (/\dT\d/.test(date) ? 'Z' : ' UTC'));
  return Number.isNaN(time) ? -Number.MAX_SAFE_INTEGER : time;
}

/** Each document's place in time, from 0. Those without a date come first; ties keep their order. */
export function documentRanks(documents: readonly Document[]): Int32Array {
  const times = documents.map(({ date }) => timeOf(date));
  const ranks = new Int32Array(documents.length);
  [...ranks.keys()].sort((a, b) => times[a] - times[b]).forEach((at, rank) => (ranks[at] = rank));
  return ranks;
}

const DAY = 24 * 60 * 60 * 1000;

/** A number for each document's day in UTC. Those without a date share one. */
export const documentDays = (documents: readonly Document[]): number[] =>
  documents.map(({ date }) => Math.floor(timeOf(date) / DAY));
