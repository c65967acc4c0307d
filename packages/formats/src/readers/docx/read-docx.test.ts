import { strToU8, zipSync } from 'fflate';
import { proseOf, read } from '../read.fixture.js';

const run = (text: string, format = '') => `<w:r><w:rPr>${format}</w:rPr><w:t>${text}</w:t></w:r>`;
const prose = (paragraph: string, styles = '') => proseOfBlocks(`<w:p>${paragraph}</w:p>`, styles);
const proseOfBlocks = async (blocks: string, styles = '') => {
  const body = `<w:document><w:body>${blocks}<w:p>${run('End.')}</w:p></w:body></w:document>`;
  const file = zipSync({ 'word/document.xml': strToU8(body), 'word/styles.xml': strToU8(styles) });
  return proseOf(await read('a.docx', file)).slice(0, -1);
};

test('tracked changes are accepted, and hidden text and field codes are left out', async () => {
  const changed = [
    run('It cost '),
    '<w:del><w:r><w:delText>five</w:delText></w:r></w:del>',
    `<w:ins>${run('six')}</w:ins>`,
    run(' secret', '<w:vanish/>'),
    '<w:r><w:instrText>PAGEREF x</w:instrText><w:tab/></w:r>',
    `<w:txbxContent><w:p>${run('A pull quote.')}</w:p></w:txbxContent>`,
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

test('a table of one column is a box of prose, and a wider one is data', async () => {
  const table = (columns: number) =>
    `<w:tbl><w:tblGrid>${'<w:gridCol/>'.repeat(columns)}</w:tblGrid><w:tr>${`<w:tc><w:p>${run('It shuts.')}</w:p></w:tc>`.repeat(columns)}</w:tr></w:tbl>`;
  expect(await proseOfBlocks(table(1))).toEqual(['It shuts.']);
  expect(await proseOfBlocks(table(2))).toEqual([]);
});
