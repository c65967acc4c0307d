/** Most programs draw one column after the other. Some draw a page from top to bottom. */
import { endsSentence } from '../prose.js';
import { isLevelWith } from './lines.js';
import type { Run } from './runs.js';

/** Runs side by side with no wide gap between them. */
interface Segment {
  readonly runs: Run[];
  text: string;
  readonly left: number;
  right: number;
}

/** In units of the font's size. */
const GUTTER = 0.9;
/** Lines that each column must have. */
const FEWEST = 3;
/** The share of a column's lines that are full, and that run on into the next one. */
const FLOWING = 0.45;
/** Characters in a full line. The cells of a table are narrower. */
const NARROWEST = 18;
const MOST_COLUMNS = 8;

function segmentsOf(runs: readonly Run[]): Segment[] {
  const segments: Segment[] = [];
  runs.forEach((run, at) => {
    const open = segments.at(-1);
    const gap = open ? (run.left - open.right) / run.size : Infinity;
    if (open && Math.abs(gap) < GUTTER && isLevelWith(runs[at - 1], run)) {
      open.runs.push(run);
      open.text += run.text;
      open.right = run.right;
    } else segments.push({ runs: [run], text: run.text, left: run.left, right: run.right });
  });
  return segments;
}

/** The left edges at which many lines start. */
function edgesOf(segments: readonly Segment[]): number[] {
  const counts = new Map<number, number>();
  for (const { left, text } of segments) {
    const edge = Math.round(left);
    if (text.length >= NARROWEST) counts.set(edge, (counts.get(edge) ?? 0) + 1);
  }
  const edges = [...counts].filter(([, count]) => count >= FEWEST).sort((a, b) => b[1] - a[1]);
  return edges
    .slice(0, MOST_COLUMNS)
    .map(([edge]) => edge)
    .sort((a, b) => a - b);
}

/** Whether one side's visits, of one line each, read as running text and not as cells. */
function flows(visits: readonly Segment[][]): boolean {
  const flowing = visits.filter((visit, at) => {
    const [first, last, next] = [visit[0], visit[visit.length - 1], visits[at + 1]?.[0]];
    const isOneLine = isLevelWith(first.runs[0], last.runs[0]);
    const isFull = first.text.length >= NARROWEST;
    const isBelow = next && next.runs[0].y - first.runs[0].y < 2.5 * first.runs[0].size;
    return (
      isOneLine &&
      isFull &&
      isBelow &&
      !endsSentence(first.text) &&
      /^[\p{Ll}\p{Lo}]/u.test(next.text)
    );
  });
  return visits.length >= FEWEST && flowing.length >= FLOWING * (visits.length - 1);
}

/** A stretch that no line crosses at `edge`, with its left side first if the sides take turns. */
function untangled(stretch: readonly Segment[], edge: number): readonly Segment[] {
  const sides: Segment[][][] = [[], []];
  const sideOf = ({ left }: Segment) => Number(left >= edge);
  stretch.forEach((segment, at) => {
    const visits = sides[sideOf(segment)];
    if (at > 0 && sideOf(stretch[at - 1]) === sideOf(segment))
      visits[visits.length - 1].push(segment);
    else visits.push([segment]);
  });
  const isTable = stretch.some(({ runs }) => runs[0].element?.kind === 'table');
  return !isTable && sides.every(flows) ? sides.flat(2) : stretch;
}

/** A page's runs, with columns that were drawn row by row one after the other. */
export function withColumnsInOrder(runs: readonly Run[]): Run[] {
  let segments = segmentsOf(runs);
  for (const start of edgesOf(segments)) {
    const edge = start - 2;
    const stretches: Segment[][] = [[]];
    for (const segment of segments) {
      if (segment.left < edge && segment.right > edge) stretches.push([segment], []);
      else stretches[stretches.length - 1].push(segment);
    }
    segments = stretches.flatMap((stretch) => untangled(stretch, edge));
  }
  return segments.flatMap((segment) => segment.runs);
}
