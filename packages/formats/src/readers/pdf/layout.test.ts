import { fixture, proseOf, read, readWithNotices } from '../read.fixture.js';
import { drawn, pdfOf } from './pdf.fixture.js';

const LEFT = [
  'The society will mend the old',
  'tank before the frost, since all',
  'of its seams have begun to',
  'leak into the lower beds.',
];
const RIGHT = [
  'Members who need water may',
  'fill their cans at the chapel,',
  'where the tap is open from',
  'dawn until the gate is shut.',
];
const column = (lines: string[], x: number, top = 700) =>
  lines.map((line, at) => drawn(line, x, top - 14 * at));
const prose = async (content: string[], page?: string) =>
  proseOf(await read('a.pdf', pdfOf({ content: content.join(''), page })));
const byRow = (...columns: string[][]) =>
  columns[0].flatMap((_, at) => columns.map((lines) => lines[at]));

test('line numbers stay out of the sentences, and headings have levels', async () => {
  const document = await read('a.pdf', fixture('numbered-lines.pdf'));
  expect(document.text.match(/\d+/g)).toEqual(['12', '30']);
  expect(proseOf(document)).toHaveLength(2);
  expect(document.blocks.map(({ level }) => level)).toEqual([1, undefined, 2, undefined]);
});

test.each([
  ['left', ['7', '8', '9', '10'], 40],
  ['right', ['5', '10', '15', '20'], 260],
])('numbers in the %s margin go, though they are drawn line by line', async (_, numbers, x) => {
  expect(await prose(byRow(column(numbers, x), column(LEFT, 72)))).toEqual([LEFT.join(' ')]);
});

test('years beside their events are no line numbers', async () => {
  const content = byRow(column(['2019', '2020', '2021', '2022'], 40), column(LEFT, 72)).join('');
  expect((await read('a.pdf', pdfOf({ content }))).text).toContain('2021 of its seams');
});

test.each([
  ['a line', byRow(column(LEFT, 72), column(LEFT, 72.3))],
  ['a page', [...column(LEFT, 72), ...column(LEFT, 72.5, 699.5)]],
])('text that is drawn twice %s at a time comes once', async (_, content) => {
  expect(await prose(content)).toEqual([LEFT.join(' ')]);
});

test('a word that is drawn twice within its line comes once', async () => {
  // In Helvetica "tank" is 1,890 thousandths of the size wide.
  const content = 'BT /F 11 Tf 72 700 Td [(Mend the tank) 1865 (tank before the frost.)] TJ ET';
  expect(await prose([content])).toEqual(['Mend the tank before the frost.']);
});

test.each([
  ['/Rotate 90', ''],
  ['/Rotate 180', ''],
  ['', '0 1 -1 0 792 0 cm '],
  ['/Rotate 270', '0 -1 1 0 0 792 cm '],
])('a page is read upright with %j and %j', async (page, turn) => {
  expect(await prose([turn, ...column(LEFT, 72)], page)).toEqual([LEFT.join(' ')]);
});

test.each([700, 693])(
  'columns that are drawn row by row, from %d, come one after the other',
  async (top) => {
    const columns = [column(LEFT, 40), column(RIGHT, 240, top), column(LEFT, 440, top)];
    expect((await prose(byRow(...columns))).join(' ')).toBe([LEFT, RIGHT, LEFT].flat().join(' '));
  },
);

test('the rows of a table stay rows', async () => {
  const [names, tasks] = [
    ['The northern allotments', 'The southern allotments', 'The orchard by the lane'],
    ['Mend the gate and fence', 'Clear the ditch of reeds', 'Prune the older apples'],
  ];
  const content =
    drawn('The work is shared out.', 40, 740) +
    byRow(column(names, 40), column(tasks, 240)).join('');
  expect((await read('a.pdf', pdfOf({ content }))).text).toContain(`${names[1]} ${tasks[1]}`);
});

test('pages without text are named in a notice', async () => {
  const [left, right, scan] = [column(LEFT, 72), column(RIGHT, 72), []].map((lines) => ({
    content: lines.join(''),
  }));
  const { document, notices } = await readWithNotices(
    'a.pdf',
    pdfOf(left, scan, scan, right, scan),
  );
  expect(proseOf(document)).toHaveLength(2);
  expect(notices).toEqual([expect.stringMatching(/^a.pdf: 3 of its 5 pages .*pages 2–3, 5\)/)]);
});
