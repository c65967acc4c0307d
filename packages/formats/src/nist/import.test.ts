import { join } from 'node:path';
import fc from 'fast-check';
import { scratchFolder } from '../scratch.fixture.js';
import { readNistFolder } from './import.js';
import { parseArticle } from './sgml.js';

const { folder, save } = scratchFolder();

function read(name: string, files: Record<string, string | Uint8Array>) {
  for (const [path, content] of Object.entries(files)) save(`${name}/${path}`, content);
  return readNistFolder(join(folder, name));
}

const trec = `<DOC>\r\n<DOCNO> AP880911-0016 </DOCNO>\r\n<HEAD>Dam Opens</HEAD>\r\n<TEXT>
   The dam opened\r\non Monday. &QL;\r\n   Smith &AMP; Sons built it.\r\n</TEXT>\r\n</DOC>`;
const aquaint = (id: string) => `<DOC id="${id}" type="story" >\n<HEADLINE>\nPier shut\n</HEADLINE>
<DATELINE>\nLEITH\n</DATELINE>\n<TEXT>\n<P>\nThe pier shut.\n</P>\n<P>\nIt leans.\n</P>\n</TEXT>\n</DOC>`;

test('reads the layout of DUC 2001 and 2002', async () => {
  const corpus = await read('early', {
    'docs/d061j/AP880911-0016': trec,
    'docs/d061j/.DS_Store': '\0',
    'docs.with.sentence.breaks/d061j/AP880911-0016.S': trec.replace('Monday', 'Friday'),
    'summaries/d061jb/50': '<SUM\nDOCSET="d061"\nSIZE="50">\nA dam\nopened.</SUM>',
    'summaries/d061jb/200e': '<SUM>An extract.</SUM>',
  });
  const text = 'The dam opened on Monday.\n\nSmith & Sons built it.';
  expect(corpus).toEqual({
    clusters: [
      {
        id: 'd061j',
        documents: [{ id: 'AP880911-0016', date: '1988-09-11', title: 'Dam Opens', text }],
        references: [{ id: 'B', words: 50, text: 'A dam opened.' }],
      },
    ],
    notices: [],
  });
});

test('reads the models of DUC 2004, and no other summary', async () => {
  const { clusters } = await read('2004', {
    'docs/d30001t/AP880911-0016': trec,
    'models/D30001.M.100.T.A.html':
      '<html>\n<title>D30001</title>\n<a name="1">[1]</a> <a href="#1" id=1>A dam opened.</a>\n</html>',
    'models/D30001.M.100.T.B': Buffer.from('It cost \xa39.\nIt holds.\n', 'latin1'),
    'models/D30001.P.10.T.A.AP880911-0016': 'Of one document.',
    'peers/D30001.M.100.T.65': 'By a system.',
    'BE/BEmodels/D30001.M.100.T.C': 'dam|open|obj',
  });
  expect(clusters[0].references?.map(({ text }) => text)).toEqual([
    'A dam opened.',
    'It cost £9.\nIt holds.',
  ]);
});

test('reads the people of task 5, and says when a set of DUC 2005 lacks its topic', async () => {
  const { clusters, notices } = await read('who', {
    'task5/duc2004.task5.topicsets': 'Sets and their people\r\n\r\nd132d\tAda Vale\r\n',
    'task5/docs/d132d/AP880911-0016': trec,
    'duc2005_docs/d301i/AP880911-0016': trec,
  });
  expect(clusters.map(({ query }) => query)).toEqual(['Ada Vale', undefined]);
  expect(notices).toContainEqual({ code: 'no-query', message: expect.stringContaining('(d301i)') });
});

test('reads the topics and update sets of TAC', async () => {
  const { clusters, notices } = await read('tac', {
    'docs/D0801A/D0801A-A/AFP_ENG_20050115.0485': aquaint('AFP_ENG_20050115.0485'),
    'docs/D0801A/D0801A-B/XIN_ENG_20050301.0001.LDC2007T07': aquaint('XIN_ENG_20050301.0001'),
    'UpdateSumm08_test_topics.xml.txt': `<topic id = "D0801A"><title> The pier </title>
      <narrative>Why did it shut?</narrative><docsetA id = "D0801A-A"/></topic>`,
    'ROUGE/models/D0801-B.M.100.A.C': 'It leans.',
  });
  expect(clusters[1]).toEqual({
    id: 'D0801A-B',
    query: 'The pier. Why did it shut?',
    follows: 'D0801A-A',
    documents: [
      {
        id: 'XIN_ENG_20050301.0001',
        date: '2005-03-01',
        title: 'Pier shut',
        text: 'The pier shut.\n\nIt leans.',
      },
    ],
    references: [{ id: 'C', words: 100, text: 'It leans.' }],
  });
  expect(notices).toEqual([
    { code: 'no-references', message: expect.stringContaining('D0801A-A') },
  ]);
});

test.each([
  ['packed', { 'docs.tgz': '' }, /no document set.*Unpack .*docs\.tgz/],
  ['cut', { 'd01a/AP1': trec.slice(0, 90) }, /AP1 is not a whole NIST document/],
  ['years', { 'a/d100a/AP1': trec, 'b/d100a/AP2': trec }, /one year/],
  [
    'tasks',
    { 'd30002t/AP1': trec, 'models/2/D30002.M.100.T.A': 'A.', 'models/4/D30002.M.100.T.W': 'B.' },
    /two tasks' model summaries for D30002T/,
  ],
])('refuses a wrong folder: %s', (name, files, cause) =>
  expect(read(name, files)).rejects.toThrow(cause),
);

test('an article keeps its words however its lines are wrapped', () => {
  const word = fc.stringMatching(/^[a-z.,']{1,8}$/);
  const gap = fc.constantFrom(' ', '\n', '\r\n', '\n   ', '\n</P>\n<P>\n');
  fc.assert(
    fc.property(fc.array(fc.tuple(word, gap), { minLength: 1 }), (pieces) => {
      const { text } = parseArticle(`<DOC><TEXT>${pieces.flat().join('')}</TEXT></DOC>`, 'a');
      expect(text.split(/\s+/)).toEqual(pieces.map(([piece]) => piece));
    }),
    { seed: 1 },
  );
});
