export interface Point {
  readonly name: string;
  /** Its time over the floor's. */
  readonly times: number;
  /** In percent. */
  readonly quality: number;
  readonly ours: boolean;
}

const [WIDTH, HEIGHT] = [760, 440];
const FRAME = { left: 60, right: WIDTH - 30, top: 50, bottom: HEIGHT - 60 };
const TICKS = [0.1, 0.3, 1, 3, 10, 30, 100, 300, 1000];
const [OURS, THEIRS] = ['#0b62c4', '#b3541e'];

const between = (from: number, to: number, share: number) => Math.round(from + share * (to - from));

const label = (x: number, y: number, text: string | number, attributes: string) =>
  `<text x="${x}" y="${y}" ${attributes}>${text}</text>`;

/** Quality against time, as an SVG file with a ground of its own, so that it suits a dark page too. */
export function plotOf(points: readonly Point[], subject: string, measure: string): string {
  const qualities = points.map(({ quality }) => quality);
  const [worst, best] = [
    Math.floor(Math.min(...qualities) - 0.2),
    Math.ceil(Math.max(...qualities) + 0.2),
  ];
  const fastest = Math.min(...points.map(({ times }) => times)) / 1.5;
  // The slowest needs room for its name.
  const slowest = Math.max(...points.map(({ times }) => times)) * 3;
  const { left, right, top, bottom } = FRAME;
  const x = (times: number) =>
    between(left, right, Math.log(times / fastest) / Math.log(slowest / fastest));
  const y = (quality: number) => between(bottom, top, (quality - worst) / (best - worst));
  const centred = 'text-anchor="middle"';

  const columns = TICKS.filter((tick) => tick > fastest && tick < slowest).flatMap((tick) => [
    `<path d="M${x(tick)} ${top}V${bottom}" stroke="${tick === 1 ? '#999' : '#e4e4e4'}"/>`,
    label(x(tick), bottom + 20, `${tick}×`, centred),
  ]);
  const rows = Array.from({ length: best - worst + 1 }, (_, at) => worst + at)
    .filter((tick) => best - worst < 12 || tick % 5 === 0)
    .flatMap((tick) => [
      `<path d="M${left} ${y(tick)}H${right}" stroke="#e4e4e4"/>`,
      label(left - 10, y(tick) + 5, tick, 'text-anchor="end"'),
    ]);
  const marks = points.flatMap(({ name, times, quality, ours }) => {
    const fill = `fill="${ours ? OURS : THEIRS}"`;
    const [cx, cy] = [x(times), y(quality)];
    return [
      ours
        ? `<circle cx="${cx}" cy="${cy}" r="6" ${fill}/>`
        : `<rect x="${cx - 5}" y="${cy - 5}" width="10" height="10" ${fill}/>`,
      label(cx + 11, cy + 5, name, ours ? `${fill} font-weight="bold"` : fill),
    ];
  });
  const title = `${subject}: up and left is better`;
  return `${[
    `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${WIDTH} ${HEIGHT}" role="img" font-family="Helvetica, Arial, sans-serif" font-size="14" fill="#333">`,
    `<title>${title}</title>`,
    `<rect width="${WIDTH}" height="${HEIGHT}" fill="#fff"/>`,
    label(left, 30, title, 'font-size="16" font-weight="bold"'),
    label(right - 70, 30, '● Sumwright', `text-anchor="end" fill="${OURS}"`),
    label(right, 30, '■ peers', `text-anchor="end" fill="${THEIRS}"`),
    ...columns,
    ...rows,
    ...marks,
    label(
      (left + right) / 2,
      HEIGHT - 14,
      'Time, as a multiple of wink-nlp just reading the text (log scale)',
      centred,
    ),
    label(-(top + bottom) / 2, 22, measure, `${centred} transform="rotate(-90)"`),
    '</svg>',
  ].join('\n')}\n`;
}
