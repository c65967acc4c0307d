import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { runRougeScript } from './index.js';

// Every expected line in this file was printed by ROUGE-1.5.5.pl.
const folder = mkdtempSync(join(tmpdir(), 'rouge-'));
afterAll(() => rmSync(folder, { recursive: true }));

function save(name: string, content: string | Buffer) {
  writeFileSync(join(folder, name), content);
  return join(folder, name);
}

const TEXTS = {
  s1: 'The dams opened on Monday.\nFarmers cheered the opening.\n',
  s2: 'Anglers objected to the dam.\n',
  s3: 'Rain fell.\n',
  r1: 'A dam opened on Monday, and farmers cheered.\nAnglers objected.\n',
  r2: 'The new dam is opening.\nRain is expected.\n',
};
for (const [name, text] of Object.entries(TEXTS)) {
  save(name, text);
  const see = (line, n) => `<a name="${n}">[${n}]</a> <a href="#${n}" id=${n}>${line}</a>`;
  save(`${name}.html`, `<title>rain</title>\n${text.split('\n').map(see).join('\n')}`);
}

const ROWS = [
  ['s1', 'r1', 'r2'],
  ['s2', 'r1', 'r2'],
  ['s3', 'r2'],
];
const listText = ROWS.map((row) => row.map((name) => join(folder, name)).join(' ')).join('\n');
const list = save('list', listText);
const xml = (type: string, suffix = '') =>
  `<ROUGE-EVAL>${ROWS.map(
    ([peer, ...models], index) => `<EVAL ID="${index + 1}">
      <PEER-ROOT> ${folder} </PEER-ROOT><MODEL-ROOT>${folder}</MODEL-ROOT>
      <INPUT-FORMAT TYPE="${type}"/><PEERS><P ID="X">${peer}${suffix}</P></PEERS>
      <MODELS>${models.map((name) => `<M ID="${name}">${name}${suffix}</M>`).join('')}</MODELS></EVAL>`,
  ).join('')}</ROUGE-EVAL>`;
const config = save('config.xml', xml('SPL'));
const run = (flags: string, ...operands: string[]) =>
  runRougeScript([...flags.split(' '), ...operands]);

test.each([
  ['a list', ['-z', 'SPL', list]],
  [
    'a list from Windows',
    ['-zspl', save('crlf', `\ufeff${listText.replaceAll('\n', '\r\n\r\n')}`)],
  ],
  ['a list with bare returns', ['-zspl', save('cr', listText.replaceAll('\n', '\r'))]],
  ['XML', ['-e', 'nowhere', '-a', config]],
  ['one system', [config, 'X']],
  ['SEE files', ['-a', save('see.xml', xml('SEE', '.html'))]],
])('prints the averages of the script for %s', (_, operands) => {
  expect(run('-xmn2 -r 100', ...operands).output)
    .toBe(`---------------------------------------------
X ROUGE-1 Average_R: 0.30343 (95%-conf.int. 0.17593 - 0.46296)
X ROUGE-1 Average_P: 0.50000 (95%-conf.int. 0.50000 - 0.50000)
X ROUGE-1 Average_F: 0.35438 (95%-conf.int. 0.25238 - 0.47619)
---------------------------------------------
X ROUGE-2 Average_R: 0.10583 (95%-conf.int. 0.02083 - 0.21875)
X ROUGE-2 Average_P: 0.12667 (95%-conf.int. 0.04167 - 0.22917)
X ROUGE-2 Average_F: 0.11278 (95%-conf.int. 0.02778 - 0.22222)
`);
});

test('prints counts, and each summary', () => {
  expect(run('-m -w 1.2 -t 2 -d -a', config).output).toContain(`X ROUGE-L Eval 3.X R:8 P:2 F:1
---------------------------------------------
X ROUGE-W-1.2 M_count: 100 P_count: 44 H_count: 16
.............................................
X ROUGE-W-1.2 Eval 1.X R:41.6621739660076 P:27.9332203304765 F:10.5754283530856
`);
});

test('averages over tokens', () => {
  expect(run('-x -2 -1 -u -t 1 -b 30 -c 90 -f B -a', config).output).toContain(
    'X ROUGE-SU* Average_F: 0.14973 (90%-conf.int. 0.08081 - 0.21138)',
  );
});

test.each([
  ['', /holds no sentence/],
  ['το πλοίο έφυγε', /not in the Latin script/],
])('"%s" scores 0 against itself, with the reason', (text, reason) => {
  const path = save('odd', text);
  const { output, notices } = run('-n 1 -w 1.2 -z SPL', save('odd-list', `${path} ${path}`));
  expect(new Set(output.match(/\d\.\d{5}/g))).toEqual(new Set(['0.00000']));
  expect(notices).toEqual([expect.stringMatching(reason)]);
});

test.each([
  ['-q -a', [config], /Unknown flag -q/],
  ['-n two -a', [config], /-n takes a whole number/],
  ['-l 5 -b 5 -a', [config], /not both/],
  ['-n 1', [config], /Name a system/],
  ['-a', [config, '-m'], /Put -m before/],
  ['-n 1', [config, 'Y'], /no system "Y"/],
  ['-a', [join(folder, 'absent.xml')], /absent\.xml.*no such file/],
  ['-a', [save('gone.xml', xml('SPL', '.gone'))], /r1\.gone.*no such file/],
  ['-a', [save('cut.xml', xml('SPL').slice(0, -20))], /Malformed XML in .*cut\.xml:\d+/],
  ['-a', [save('pdf.xml', xml('PDF'))], /pdf\.xml:3: the input format/],
  ['-z SPL', [save('short', '# note\nalone')], /short:2: a line needs/],
])('refuses %s with the cause (%#)', (flags, operands, cause) => {
  expect(() => run(flags, ...operands)).toThrow(cause);
});
