import type { Line } from './lines.js';

const PAGE_NUMBER =
  /^[-–—\s]*(?:(?:page|p\.|seite|página|pagina)\s*)?(?:\d{1,4}|[ivx]{1,6})(?:\s*(?:\/|of|von|de|sur)\s*\d+)?[-–—\s]*$/i;
/** What a browser prints at the foot of a page. */
const ADDRESS = /^(?:https?|file):\/\/\S+(?: \d+\/\d+)?$/;

/** Rows at the top, and at the foot, that may belong to a header or a footer. */
const MARGIN_ROWS = 3;
/** A gap of this many times the font's size sets a header apart from the body. */
const APART = 1.7;

/** The lines at one end of a page that a gap sets apart. `sorted` starts at that end. */
function marginOf(sorted: readonly Line[]): Line[] {
  let end = 0;
  for (let at = 1, rows = 1; at <= sorted.length && rows <= MARGIN_ROWS; at++) {
    const gap = Math.abs((sorted[at]?.y ?? Infinity) - sorted[at - 1].y) / sorted[at - 1].size;
    if (gap > APART) end = at;
    if (gap > 0.5) rows++;
  }
  return sorted.slice(0, end);
}

/** Drops page numbers, and lines that stand at the same place in the margin of several pages. */
export function withoutRunningLines(pages: readonly Line[][]): Line[] {
  const keyOf = ({ text, y }: Line) => `${Math.round(y / 4)} ${text.replace(/\d+/g, '#')}`;
  const counts = new Map<string, number>();
  const dropped = new Set<Line>();
  const margins = pages.flatMap((lines) => {
    const sorted = lines.toSorted((a, b) => a.y - b.y);
    for (const edge of [sorted[0], sorted.at(-1)]) {
      if (edge && (PAGE_NUMBER.test(edge.text) || ADDRESS.test(edge.text))) dropped.add(edge);
    }
    const margin = [...new Set([...marginOf(sorted), ...marginOf(sorted.toReversed())])];
    for (const key of new Set(margin.map(keyOf))) counts.set(key, (counts.get(key) ?? 0) + 1);
    // Tags say which lines are the body, even where there is no second page to compare with.
    const untagged = margin.filter(({ element }) => !element);
    const isTagged = lines.filter(({ element }) => element).length * 2 > lines.length;
    if (isTagged) for (const line of untagged) dropped.add(line);
    return margin;
  });
  for (const line of margins) {
    // A browser tags a fixed header as content, but puts it on every page.
    const fewest = line.element ? Math.max(2, pages.length - 1) : 2;
    if ((counts.get(keyOf(line)) ?? 0) >= fewest) dropped.add(line);
  }
  return pages.flat().filter((line) => !dropped.has(line));
}
