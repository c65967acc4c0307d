import type { Run } from './runs.js';

/** In units of the font's size: how far from the first a second strike lies. */
const OFFSET = 0.15;
/** Runs with one text that are kept to compare with: as many as a page has of one letter. */
const REMEMBERED = 1000;

/** How many of a run's first characters are drawn over the same last ones of the run before. */
function overlapOf(before: Run, run: Run): number {
  const overlap = before.right - run.left;
  const isOver =
    Math.abs(before.y - run.y) <= OFFSET * run.size && run.left >= before.left - OFFSET * run.size;
  if (!isOver || overlap < OFFSET * run.size) return 0;
  const characters = (overlap / (run.right - run.left)) * run.text.length;
  // The widths of single letters are not known, and differ threefold.
  const most = Math.min(run.text.length, before.text.length, Math.ceil(characters * 1.3) + 1);
  for (let count = most; count >= Math.max(1, characters * 0.7 - 1); count--) {
    if (before.text.endsWith(run.text.slice(0, count))) return count;
  }
  return 0;
}

/** Programs make bold type and shadows by drawing text again: a letter, a word or a page at a time. */
export function withoutOverprints(runs: readonly Run[]): Run[] {
  const drawn = new Map<string, Run[]>();
  function isAgain(run: Run): boolean {
    const same = drawn.get(run.text) ?? [];
    const near = Math.min(OFFSET * run.size, (run.right - run.left) / 2);
    const isTwin = ({ left, y }: Run) =>
      Math.abs(left - run.left) < near && Math.abs(y - run.y) <= OFFSET * run.size;
    if (same.some(isTwin)) return true;
    if (same.push(run) > REMEMBERED) same.shift();
    drawn.set(run.text, same);
    return false;
  }
  const kept: Run[] = [];
  runs.forEach((run, at) => {
    if (isAgain(run)) return;
    const count = at > 0 ? overlapOf(runs[at - 1], run) : 0;
    if (count === 0) kept.push(run);
    else if (count < run.text.length) {
      kept.push({ ...run, text: run.text.slice(count), left: runs[at - 1].right, spaced: false });
    }
  });
  return kept;
}
