/** Shares one budget among groups: each gets a sentence before any gets a second. */
import type { Budget } from '@sumwright/core';
import type { DocumentGroup } from './groups.js';
import type { Part } from './part.js';

/** After so many groups in a row have found no sentence that fits, the budget is taken to be full. */
const MOST_MISSES = 3;
/** The share of the budget that may stay unused so that no group has two sentences while one has none. */
const MOST_UNUSED = 0.4;

export interface Shares {
  readonly parts: readonly Part[];
  /** How many groups had something to tell and got no room. */
  readonly leftOut: number;
}

/** `start` readies a group, given the room that it can count on and the room that it may get. */
export async function share(
  groups: readonly DocumentGroup[],
  budget: Budget,
  start: (group: DocumentGroup, fair: number, most: number) => Promise<Part>,
): Promise<Shares> {
  const waiting = groups
    .filter(({ importance }) => importance > 0)
    .sort((a, b) => b.importance - a.importance);
  const total = importanceOf(waiting);
  const parts: Part[] = [];
  let room = budget.capacity;
  let leftOut = waiting.length;
  for (let at = 0, misses = 0; at < waiting.length && misses < MOST_MISSES && room > 0; at++) {
    const fair = room / (waiting.length - at);
    const most = Math.min(budget.limit, fair + (budget.limit * waiting[at].importance) / total);
    const part = await start(waiting[at], fair, Math.ceil(Math.max(most, 1)));
    const limits = [1, 2, Infinity].map((times) =>
      Math.min(times * Math.max(fair, part.least), room),
    );
    if (budget.overrun && parts.length === 0) limits.push(Infinity);
    const isTold = [...new Set(limits)].some((limit) => part.open(limit));
    if (isTold || part.isStale) leftOut--;
    misses = isTold || part.isStale ? 0 : misses + 1;
    if (!isTold) continue;
    parts.push(part);
    room -= part.cost;
  }
  // Those that were left out cannot use this much room either, if their sentences are that long.
  if (leftOut === 0 || room > budget.capacity * MOST_UNUSED) growAll(parts, room, budget.overrun);
  return { parts, leftOut };
}

const importanceOf = (groups: readonly DocumentGroup[]) =>
  groups.reduce((sum, { importance }) => sum + importance, 0);

/** What one group leaves unused goes to the next: so the weightiest, or the longest, comes last. */
function growAll(parts: readonly Part[], spare: number, overrun: boolean): void {
  const appetite = ({ fullCost, cost, group }: Part) => (fullCost - cost) / group.importance;
  const order = parts.toSorted((a, b) => a.group.importance - b.group.importance);
  const untold = parts.reduce((sum, { fullCost, cost }) => sum + fullCost - cost, 0);
  if (untold < SCARCE * spare) order.sort((a, b) => appetite(a) - appetite(b));
  let claims = importanceOf(order.map(({ group }) => group));
  order.forEach((part, at) => {
    const before = part.cost;
    const isLast = at === order.length - 1;
    const extra = isLast
      ? spare
      : Math.min(Math.ceil((spare * part.group.importance) / claims), spare);
    if (extra > 0) part.grow(before + extra, overrun && isLast);
    spare -= part.cost - before;
    claims -= part.group.importance;
  });
}

/** With less text than this many times the room, some group may run out of it. */
const SCARCE = 3;
