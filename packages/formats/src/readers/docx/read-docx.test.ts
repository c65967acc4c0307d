import { locationAt } from '@sumwright/core/runtime';
import { strToU8, zipSync } from 'fflate';
import { fixture, proseOf, read, readWithNotices } from '../read.fixture.js';

const run = (text: string, format = '') => `<w:r><w:rPr>${format}</w:rPr><w:t>${text}</w:t></w:r>`;
const prose = (runs: string, styles = '') => proseOfBlocks(`<w:p>${runs}</w:p>`, styles);
const fileOf = (blocks: string, styles = '') => {
  const body = `<w:document><w:body>${blocks}</w:body></w:document>`;
  const parts = { 'word/document.xml': strToU8(body), 'word/styles.xml': strToU8(styles) };
  return Buffer.from(zipSync(parts, { level: 0 }));
};
const paragraph = (...lines: string[]) =>
  `<w:p>${lines.map((line) => run(line)).join('<w:r><w:br/></w:r>')}</w:p>`;
const proseOfBlocks = async (blocks: string, styles = '') =>
  proseOf(await read('a.docx', fileOf(blocks + paragraph('End.'), styles))).slice(0, -1);

test('tracked changes are accepted, and hidden text and field codes are left out', async () => {
  const changed = [
    run('It cost '),
    '<w:del><w:r><w:delText>five</w:delText></w:r></w:del>',
    `<w:ins>${run('six')}</w:ins>`,
    run(' secret', '<w:vanish/>'),
    '<w:r><w:instrText>PAGEREF x</w:instrText><w:tab/></w:r>',
    run('euros &amp; more.'),
  ];
  expect(await prose(changed.join(''))).toEqual(['It cost six euros & more.']);
});

test('a heading is known by a translated style, by one based on it, or by bold type', async () => {
  const styles = `<w:style w:styleId="berschrift1"><w:name w:val="heading 1"/></w:style>
    <w:style w:styleId="Mine"><w:name w:val="Mine"/><w:basedOn w:val="berschrift1"/></w:style>`;
  expect(await prose(`<w:pPr><w:pStyle w:val="Mine"/></w:pPr>${run('Why now?')}`, styles)).toEqual(
    [],
  );
  expect(await prose(run('Costs', '<w:b/>'))).toEqual([]);
  expect(await prose(run('Costs rose.', '<w:b/>'))).toEqual(['Costs rose.']);
});

test('struck text goes, and a power stays raised', async () => {
  const raised = '<w:vertAlign w:val="superscript"/>';
  const runs = [
    run('It holds '),
    run('five ', '<w:strike/>'),
    run('10'),
    run('3', raised),
    run(' litres.'),
    run('2', raised),
  ];
  expect(await prose(runs.join(''))).toEqual(['It holds 10³ litres.']);
});

test.each([
  [
    ['The council voted with the', 'Mayor to shut the', 'pier.'],
    ['The council voted with the Mayor to shut the pier.'],
  ],
  [
    ['Work starts in May', '', 'divers are needed'],
    ['Work starts in May', 'divers are needed'],
  ],
  [
    ['Background', 'The pier is old.'],
    ['Background', 'The pier is old.'],
  ],
  [
    ['We need:', '• more rope', '• a boat'],
    ['We need:', 'more rope', 'a boat'],
  ],
])('line breaks in %j', async (lines, paragraphs) => {
  expect(await prose(lines.map((line) => run(line)).join('<w:r><w:br/></w:r>'))).toEqual(
    paragraphs,
  );
});

test('a table of one column is a box of prose, and short cells of a wider one are data', async () => {
  const table = (columns: number) =>
    `<w:tbl><w:tblGrid>${'<w:gridCol/>'.repeat(columns)}</w:tblGrid><w:tr>${`<w:tc><w:p>${run('It shuts.')}</w:p></w:tc>`.repeat(columns)}</w:tr></w:tbl>`;
  expect(await proseOfBlocks(table(1))).toEqual(['It shuts.']);
  expect(await proseOfBlocks(table(2))).toEqual([]);
});

test('minutes give the prose of their cells and boxes, and none of their hidden styles', async () => {
  const document = await read('minutes.docx', fixture('minutes.docx'));
  expect(proseOf(document)).toEqual([
    'Nine members came.',
    'The rent rises to forty pounds in April.',
    'Agreed to mend the water tank before the first frost',
    'The meeting closed at nine.',
    'Hoses are banned until the tank is mended.',
  ]);
  expect(document.blocks.flatMap(({ level }) => level ?? [])).toEqual([1, 2]);
});

test('a style hides text through one that is based on it, unless the run shows it', async () => {
  const styles = `<w:style w:styleId="A"><w:rPr><w:vanish/></w:rPr></w:style>
    <w:style w:styleId="B"><w:basedOn w:val="A"/></w:style>`;
  const styled = '<w:rStyle w:val="B"/>';
  const runs = [
    run('We offer '),
    run('at most ', styled),
    run('3.', `${styled}<w:vanish w:val="0"/>`),
  ];
  expect(await prose(runs.join(''), styles)).toEqual(['We offer 3.']);
});

test('a file that is mostly hidden text gets a notice', async () => {
  const hidden = `<w:p>${run('Not this. '.repeat(30), '<w:vanish/>')}</w:p>`;
  const { notices } = await readWithNotices('a.docx', fileOf(paragraph('It shuts.') + hidden));
  expect(notices).toEqual([expect.stringMatching(/^a.docx: 97% of its text .* hidden or struck/)]);
});

describe('a transcript from Teams', () => {
  test('gives turns with their speakers and times', async () => {
    const document = await read('teams.docx', fixture('teams.docx'));
    expect(proseOf(document)).toEqual([
      'Ann Lee> Is the tank mended?',
      'Ray, Bo (Guest)> Not yet. The plumber comes at 10:30',
      'Ann Lee> Then hoses stay banned.',
    ]);
    expect(locationAt(document, document.text.indexOf('Then'))).toEqual({ time: 75 });
  });

  test('in the older layout has no lines of times', async () => {
    const turns = [
      paragraph('0:0:0.0 --&gt; 0:0:2.510', 'Ann Lee', 'Is it mended?'),
      ...['0:0:3.0 --&gt; 0:0:4.0', 'Bo Ray', 'not yet.'].map((line) => paragraph(line)),
    ];
    expect(proseOf(await read('a.docx', fileOf(turns.join(''))))).toEqual([
      'Ann Lee> Is it mended?',
      'Bo Ray> not yet.',
    ]);
  });

  test('is told from an agenda', async () => {
    const lines = ['Welcome 9:00', 'Tea is served.', 'Budget 9:30', 'Ann reports.'];
    expect(await proseOfBlocks(lines.map((line) => paragraph(line)).join(''))).toEqual(lines);
  });
});

test('a changed byte is an error', async () => {
  const file = fileOf(paragraph('It costs 3 million.'));
  file.write('7', file.indexOf('3 million'));
  await expect(read('a.docx', file)).rejects.toThrow(/a.docx is damaged.*checksum/);
});

test.each([
  ['200 levels', () => '<w:sdt>'.repeat(201)],
  ['5,000,000 XML tags', () => '<'.repeat(5_000_001)],
])('a file over the limit of %s is refused', (limit, blocks) =>
  expect(read('a.docx', fileOf(blocks()))).rejects.toThrow(`over the limit of ${limit}`),
);
