import { proseOf, read, readWithNotices } from '../read.fixture.js';

const prose = async (source: string) => proseOf(await read('a.md', source));

test.each([
  'It will <del>not</del> start.',
  'It will <S>not <b>yet</b></S> start.',
  'It will <span hidden>not <span>ever</span> quite</span> start.',
  'It will <span style="color: red; display: none">not</span> start.',
  'It will ~not~ start.',
  'It will %%perhaps not%% start.',
  '<div hidden>\n\nIt will not.\n\n</div>\n\nIt will start.',
  '<del>\n\nIt will not.\n\n</del>\nIt will start.',
  'It will <span title="a hidden cost">start</span>.',
])('what is struck or hidden in %j is left out', async (source) =>
  expect(await prose(source)).toEqual(['It will start.']),
);

test('a tag that is never closed, and a tilde before a figure, hide nothing', async () => {
  expect(await prose('Use <s> first.\n\nIt takes ~5 or ~6 days.')).toEqual([
    'Use first.',
    'It takes ~5 or ~6 days.',
  ]);
});

test('a deep list is read to its end, or is refused', async () => {
  const list = (levels: number) =>
    `${Array.from({ length: levels }, (_, at) => `${'  '.repeat(at)}- Item.`).join('\n')}\n\nEnd.`;
  expect(await prose(list(100))).toEqual([...Array(100).fill('Item.'), 'End.']);
  await expect(prose(list(101))).rejects.toThrow(/a.md is nested over the limit of 100 levels/);
});

test('headings have their levels, and quotations are marked', async () => {
  const { blocks } = await read('a.md', 'Tank\n====\n\n### Seams\n\n> It leaks.\n\nIt does.');
  expect(blocks.map(({ level, quoted }) => level ?? quoted)).toEqual([1, 3, true, undefined]);
});

test('a file that is mostly a table says so', async () => {
  const table = `| bed | lead |\n|---|---|\n${'| north | 120 |\n'.repeat(30)}`;
  expect((await readWithNotices('a.md', `It was measured.\n\n${table}`)).notices).toEqual([
    'a.md: 94% of its text is not summarized, because it is in tables.',
  ]);
});
