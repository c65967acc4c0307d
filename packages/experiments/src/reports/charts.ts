import { escapeHtml } from '@sumwright/formats';
import { nice, ticks } from 'd3-array';
import type { Estimate } from '../evaluate/scoresheet.js';

export interface Series {
  readonly name: string;
  readonly values: readonly number[];
}

const WIDTH = 720;
const PLOT = { left: 48, right: 520, top: 24, bottom: 280 };
const ROW = 24;
const TICKS = 7;
/** Okabe and Ito's colours, which colour-blind readers can tell apart. */
const COLOURS = ['#0072b2', '#e69f00', '#009e73', '#d55e00', '#cc79a7', '#56b4e9', '#999999'];
const GRID = { stroke: '#8885' };

const colourOf = (index: number) => COLOURS[index % COLOURS.length];

function element(name: string, attributes: Record<string, string | number>, text = ''): string {
  const pairs = Object.entries(attributes).map(
    ([key, value]) => ` ${key}="${typeof value === 'number' ? Number(value.toFixed(1)) : value}"`,
  );
  return `<${name}${pairs.join('')}>${escapeHtml(text)}</${name}>`;
}

const label = (x: number, y: number, text: string, anchor = 'middle') =>
  element('text', { x, y, 'text-anchor': anchor, 'dominant-baseline': 'middle' }, text);

const shortened = (name: string, most: number) =>
  name.length > most ? `${name.slice(0, most - 1)}…` : name;

const svg = (title: string, height: number, marks: readonly string[]) =>
  `<svg viewBox="0 0 ${WIDTH} ${height}" role="img" aria-label="${escapeHtml(title)}">${marks.join('')}</svg>`;

function scaleOver(values: readonly number[], [start, end]: [number, number]) {
  const [least, most] = [Math.min(...values), Math.max(...values)];
  const [low, high] = nice(least, most > least ? most : least + 1, TICKS);
  const place = (value: number) => start + ((value - low) / (high - low)) * (end - start);
  return Object.assign(place, { ticks: ticks(low, high, TICKS) });
}

/** Draws a vertical axis and a legend round the marks of some series. */
function framed(
  title: string,
  series: readonly Series[],
  alsoShow: readonly number[],
  draw: (y: (value: number) => number) => string[],
): string {
  const y = scaleOver(
    [...alsoShow, ...series.flatMap(({ values }) => values)],
    [PLOT.bottom, PLOT.top],
  );
  const axis = y.ticks.flatMap((tick) => [
    element('line', { x1: PLOT.left, x2: PLOT.right, y1: y(tick), y2: y(tick), ...GRID }),
    label(PLOT.left - 8, y(tick), String(tick), 'end'),
  ]);
  const legend = series.flatMap(({ name }, index) => [
    element('rect', {
      x: PLOT.right + 20,
      y: PLOT.top + index * ROW - 7,
      width: 12,
      height: 12,
      fill: colourOf(index),
    }),
    label(PLOT.right + 38, PLOT.top + index * ROW, shortened(name, 22), 'start'),
  ]);
  const height = Math.max(PLOT.bottom + 2 * ROW, PLOT.top + series.length * ROW);
  return svg(title, height, [...axis, ...legend, ...draw(y)]);
}

/** A group of bars for each category, with a bar for each series. */
export function barChart(title: string, categories: readonly string[], series: readonly Series[]) {
  const band = (PLOT.right - PLOT.left) / categories.length;
  const width = band / (series.length + 1);
  return framed(title, series, [0], (y) =>
    categories.flatMap((category, group) => [
      label(PLOT.left + band * (group + 0.5), PLOT.bottom + 16, category),
      ...series.map(({ values }, index) =>
        element('rect', {
          x: PLOT.left + band * group + width * (index + 0.5),
          y: y(values[group]),
          width: width * 0.9,
          height: PLOT.bottom - y(values[group]),
          fill: colourOf(index),
        }),
      ),
    ]),
  );
}

/** A line for each series, with a value at each step. */
export function lineChart(
  title: string,
  axis: string,
  steps: readonly number[],
  series: readonly Series[],
) {
  const x = scaleOver(steps, [PLOT.left + 12, PLOT.right - 12]);
  return framed(title, series, [], (y) => [
    ...x.ticks.map((tick) => label(x(tick), PLOT.bottom + 16, String(tick))),
    label((PLOT.left + PLOT.right) / 2, PLOT.bottom + 36, axis),
    ...series.flatMap(({ values }, index) => {
      const points = values.map((value, at) => ({ cx: x(steps[at]), cy: y(value) }));
      const path = points.map(({ cx, cy }) => `${cx.toFixed(1)},${cy.toFixed(1)}`).join(' ');
      return [
        element('polyline', {
          points: path,
          fill: 'none',
          stroke: colourOf(index),
          'stroke-width': 2,
        }),
        ...points.map((point) => element('circle', { ...point, r: 3, fill: colourOf(index) })),
      ];
    }),
  ]);
}

/** A row for each estimate: its mean on its interval. `origin` gets a line of its own. */
export function intervalChart(
  title: string,
  rows: readonly (Estimate & { name: string })[],
  origin?: number,
) {
  const left = 240;
  const bottom = rows.length * ROW + 8;
  const ends = [...rows.flatMap(({ low, high }) => [low, high]), origin ?? []].flat();
  const x = scaleOver(ends, [left, WIDTH - 24]);
  const upright = (value: number) => ({ x1: x(value), x2: x(value), y1: 0, y2: bottom });
  return svg(title, bottom + 2 * ROW, [
    ...x.ticks.flatMap((tick) => [
      element('line', { ...upright(tick), ...GRID }),
      label(x(tick), bottom + 12, String(tick)),
    ]),
    origin === undefined ? '' : element('line', { ...upright(origin), stroke: 'currentColor' }),
    label((left + WIDTH) / 2, bottom + 34, title),
    ...rows.flatMap(({ name, mean, low, high }, index) => {
      const y = (index + 0.6) * ROW;
      return [
        label(left - 12, y, shortened(name, 32), 'end'),
        element('line', {
          x1: x(low),
          x2: x(high),
          y1: y,
          y2: y,
          stroke: COLOURS[0],
          'stroke-width': 2,
        }),
        element('circle', { cx: x(mean), cy: y, r: 4, fill: COLOURS[0] }),
      ];
    }),
  ]);
}
