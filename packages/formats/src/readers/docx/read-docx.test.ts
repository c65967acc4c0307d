import { strToU8, zipSync } from 'fflate';
import { proseOf, read } from '../read.fixture.js';

const run = (text: string, format = '') => `<w:r><w:rPr>${format}</w:rPr><w:t>${text}</w:t></w:r>`;
const prose = async (paragraph: string, styles = '') => {
  const body = `<w:document><w:body><w:p>${paragraph}</w:p><w:p>${run('End.')}</w:p></w:body></w:document>`;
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
