import { proseOf, readAll } from '../read.fixture.js';

const TEXTS = ['The pier, built in 1905, will close.', 'Crews said "no"; the council met again.'];
const quoted = (text: string) => `"${text.replaceAll('"', '""')}"`;
const table = (header: string, delimiter = ',') =>
  [header, ...TEXTS.map((text, at) => `${at}${delimiter}${quoted(text)}`)].join('\n');
const records = (field: string) => TEXTS.map((text) => ({ source: 'wire', [field]: text }));

test.each([
  ['a.csv', table('n,text')],
  ['a.csv', `sep=;\r\n${table('n;Full Text', ';')}\r\n;\r\n`],
  ['a.csv', `Export of Monday, page 1\n\n${table('n,text')}`],
  ['a.csv', `Export\n${table('n,remark')}`],
  ['a.tsv', table('n\tbody', '\t')],
  ['a.csv', `text\n${TEXTS.map(quoted).join('\n')}`],
  ['a.json', JSON.stringify(TEXTS)],
  ['a.json', JSON.stringify({ first: { text: TEXTS[0] }, second: { text: TEXTS[1] } })],
  ['a.json', JSON.stringify({ ok: true, query: { pages: { ...records('extract') } } })],
  ['a.json', JSON.stringify({ title: { 0: 'A', 1: 'B' }, text: { ...TEXTS } })],
  ['a.json', JSON.stringify({ remark: { ...TEXTS } })],
  ['a.json', JSON.stringify(records('remark'), null, 2)],
  ['a.json', JSON.stringify({ status: 'ok', data: { articles: records('content') } })],
  ['a.json', JSON.stringify(records('body').map((article) => ({ article })))],
  [
    'a.jsonl',
    records('text')
      .map((record) => JSON.stringify(record))
      .join('\r\n\r\n'),
  ],
  ['a.jsonl', JSON.stringify({ id: 'c', documents: TEXTS })],
])('the text is found in %s %j', async (name, content) => {
  expect((await readAll(name, content)).map(({ text }) => text)).toEqual(TEXTS);
});

test('a row keeps its id, title, date and line', async () => {
  const csv = 'ID,Headline,published_at,body\nx,A,2026-01-12,"One.\nTwo."\ny,,,\nz,B,,Three.';
  expect(await readAll('a.csv', csv)).toEqual([
    {
      id: 'a.csv#x',
      title: 'A',
      date: '2026-01-12',
      text: 'One.\nTwo.',
      locations: [{ offset: 0, line: 2 }],
    },
    { id: 'a.csv#z', title: 'B', text: 'Three.', locations: [{ offset: 0, line: 5 }] },
  ]);
});

test('where two fields could be the text, --field decides', async () => {
  const json = JSON.stringify([{ question: TEXTS[0], answer: TEXTS[1] }]);
  await expect(readAll('a.json', json)).rejects.toThrow(/--field with one of: question, answer/);
  await expect(readAll('a.json', json, { field: 'anser' })).rejects.toThrow(
    /Did you mean "answer"/,
  );
  expect(await readAll('a.json', json, { field: 'answer' })).toEqual([
    { id: 'a.json', text: TEXTS[1] },
  ]);
});

test.each([
  ['a.csv', 'title,text\nThe old pier will close in May,', /a.csv is empty/],
  ['a.csv', 'id,text\n\n1,Fine.\n\n2,One, two.', /line 5: the row has more cells/],
  ['a.csv', 'id,text\n\n1,Fine.\n\n2,"Open.\n3,More.', /line 5: a quotation mark is never closed/],
  ['a.csv', TEXTS.map(quoted).join('\n'), /line 1: .*Add a header row/],
  ['a.jsonl', '{"text": "One."}\n{"text": "Tw\n', /line 2 is not valid JSON/],
  ['a.jsonl', '{"text": "One."}\n{"txt": "Two."}', /line 2: the field "text" is missing/],
  ['a.jsonl', '{"id": 1, "documents": []}\n{"id": 2, "documents": []}', /2 clusters.*batch/],
])('%s %j is refused', (name, content, message) =>
  expect(readAll(name, content)).rejects.toThrow(message),
);

test('HTML in a field gives its prose, and a tag that is only mentioned stays', async () => {
  const texts = [
    '<h2>News</h2><p>It <b>shut</b>.</p><p>Crews &amp; owners left.</p>',
    'Bad film.<br /><br />Stay home.',
    '<p><img src="a.png"></p>',
    'Use <p> for a paragraph.',
  ];
  const documents = await readAll('a.json', JSON.stringify(texts));
  expect(documents.slice(0, 3).map(proseOf)).toEqual([
    ['It shut.', 'Crews & owners left.'],
    ['Bad film.', 'Stay home.'],
    [],
  ]);
  expect(documents[3].text).toBe(texts[3]);
});

test.each([
  [
    ['02.03.2026', '5.2.2026 09:30'],
    ['2026-03-02', '2026-02-05 09:30'],
  ],
  [
    ['02/03/2026', '14/01/2026'],
    ['2026-03-02', '2026-01-14'],
  ],
  [
    ['02/03/2026', '01/14/2026'],
    ['2026-02-03', '2026-01-14'],
  ],
  [
    ['1767225600', '1767225600000'],
    ['2026-01-01T00:00:00.000Z', '2026-01-01T00:00:00.000Z'],
  ],
  [
    ['20260302', '2 March 2026'],
    ['2026-03-02', '2 March 2026'],
  ],
])('the dates %j', async (written, dates) => {
  const csv = ['date,text', ...written.map((date) => `${date},It shut.`)].join('\n');
  expect((await readAll('a.csv', csv)).map(({ date }) => date)).toEqual(dates);
});

test('a table of figures inside one record is no list of records', async () => {
  const json = JSON.stringify({ remark: TEXTS[0], years: { 2024: { n: 1 }, 2025: { n: 2 } } });
  expect(await readAll('a.json', json)).toEqual([{ id: 'a.json', text: TEXTS[0] }]);
});

test('a long numeric id keeps its digits', async () => {
  const json =
    '[{"id": 1234567890123456789, "text": "One."}, {"id": 1234567890123456788, "text": "Two."}]';
  expect((await readAll('a.json', json)).map(({ id }) => id)).toEqual([
    'a.json#1234567890123456789',
    'a.json#1234567890123456788',
  ]);
});

const first = async (record) => (await readAll('a.json', JSON.stringify([record])))[0];

test.each([
  [{ user: { id: 7, login: 'ann' }, milestone: { user: { name: 'Bo' } } }, 'ann', 'ann'],
  [{ from: '"Lee, Ann" <ann@example.org>', subject: 'Tank' }, 'Lee, Ann', 'Lee, Ann'],
  [{ from: { emailAddress: { name: 'Ann', address: 'ann@example.org' } } }, 'Ann', 'Ann'],
  [{ reviewer_name: '<b>Ann</b>' }, 'Ann', 'Ann'],
  [{ author: 'Ann', title: 'Good', rating: 5, published: '2026-01-12' }, 'Ann', 'Ann'],
  [{ author: 'Ann' }, 'Ann', undefined],
  [{ author: 'ann@example.org', title: 'Tank', publishedAt: '2026-01-12' }, undefined, undefined],
  [{ user: { name: 'Ann' }, headline: 'Tank' }, undefined, undefined],
  [{ user_id: 'u7', assignee: { login: 'bo' } }, undefined, undefined],
])('the record %j has the author %s and the speaker %s', async (fields, author, speaker) => {
  const document = await first({ ...fields, text: 'It leaks.' });
  expect([document.author, document.speaker]).toEqual([author, speaker]);
});

test('the comments within an issue follow it', async () => {
  const post = (login, body) => ({ author: { login }, body });
  const issue = { ...post('ann', 'It leaks.'), comments: [post('bo', 'Mended.')] };
  expect(await readAll('a.json', JSON.stringify(issue))).toMatchObject([
    { speaker: 'ann', text: 'It leaks.' },
    { speaker: 'bo', text: 'Mended.' },
  ]);
});

test.each([
  [
    'It fails:\r\n```\r\nexit 1\r\n\r\nexit 2\r\n```\r\nSee [the log](https://example.org).',
    ['It fails:', 'See the log.'],
  ],
  ['### Steps\nRun `make`\nIt will ~~not~~ stop\nat once.', ['Run make', 'It will stop at once.']],
  ['<p>See below.</p>\n\n```\nexit 1\n```', ['See below.']],
])('the Markdown %j in a field gives its prose', async (text, prose) =>
  expect(proseOf(await first({ text }))).toEqual(prose),
);

test.each([
  "``It leaks,'' she said. ``Mend it.''",
  'Set max_age or 2 * 3 * 4 in my_own_file.',
  '- One\n- Two',
])('the plain text %j stays as it is', async (text) =>
  expect(await first({ text })).toEqual({ id: 'a.json', text }),
);

test("a retriever's chunks keep their markup, ids, scores and metadata", async () => {
  const chunk = { id: 'x', text: '**One.**', score: 0.5, metadata: { page: 2 } };
  const chunks = (name, content) => readAll(name, content, { chunks: true });
  const expected = { ...chunk, id: 'a.json#x' };
  expect(await chunks('a.json', JSON.stringify([chunk, chunk]))).toEqual([expected, expected]);
  const cluster = { id: 'c', documents: [chunk, chunk] };
  expect(await chunks('a.json', JSON.stringify(cluster))).toEqual([expected, expected]);
  expect(await chunks('a.json', '[]')).toEqual([]);
  expect(await chunks('a.md', '# One')).toMatchObject([{ text: '# One' }]);
});
