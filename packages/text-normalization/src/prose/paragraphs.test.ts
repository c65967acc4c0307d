import fc from 'fast-check';
import { open, sentencesOf, speakersOf } from '../normalize.fixture.js';

const read = await open('wink');
const sentences = (input: Parameters<typeof read>[0]) =>
  sentencesOf(read(input)).map((sentence) => sentence.replace(/\s+/g, ' '));

const PIER = 'The pier will close for six weeks.';
const ARTICLE = [
  'The council voted on Monday to repair the pier, which Mayor Ann Vale called unsafe in May.',
  'Work starts in June - a month late - and should end by Oct. 12.',
  '“We had no choice,” Dr. Okoye told The Harbour Times on Tuesday.',
  'North Sea Ferries said that 40 Belgian Navy divers would help.',
  'Note: the fish market stays open.',
];

function wrap(text: string, width: number) {
  return text.replace(new RegExp(`(.{1,${width}})(?: |$)`, 'g'), '$1\n');
}

describe('lines', () => {
  test('a hard wrap does not end a sentence', () => {
    expect(sentences('The council voted to\nrepair the pier. Work starts\nin May.')).toEqual([
      'The council voted to repair the pier.',
      'Work starts in May.',
    ]);
  });

  test('nor does a second wrap', () => {
    expect(sentences(wrap(wrap(ARTICLE[0], 52), 40).replace(/\n+/g, '\n'))).toEqual([ARTICLE[0]]);
  });

  test('an article has the same sentences however it was saved', () => {
    fc.assert(
      fc.property(
        fc.shuffledSubarray(ARTICLE, { minLength: 2 }),
        fc.integer({ min: 40, max: 120 }),
        fc.constantFrom('\n', '\r\n', '\r', ' \n', '\n\t'),
        fc.constantFrom('', '\ufeff', '\n\n', 'Harbour works\n\n', '# Harbour works\n'),
        (article, width, lineEnd, top) => {
          const saved = (top + wrap(article.join(' '), width)).replaceAll('\n', lineEnd);
          expect(sentences(saved)).toEqual(article);
        },
      ),
      { seed: 1, numRuns: 500 },
    );
  });

  test.each(['\n\n', '\r\n\r\n', '\n \t\n', '\f', '\u2029', '\n-----\n'])(
    '%j ends a sentence',
    (gap) => {
      const analysis = read(`It rained and${gap}we left.`);
      expect(sentencesOf(analysis)).toEqual(['It rained and', 'we left.']);
      expect([...analysis.sentences.paragraph]).toEqual([0, 1]);
    },
  );

  test.each([
    ['Met the supplier today', 'Prices go up in May', 'Ann will call Bob'],
    ['the build is broken again', 'i think it was my commit', 'will fix after lunch'],
    ['Server crashed at noon', 'Bob restarted it', 'All is fine now.'],
    ['We met the supplier', 'Prices go up in May.'],
  ])('notes keep every line: %s', (...lines) => {
    expect(sentences(lines.join('\n'))).toEqual(lines);
    expect(sentences(lines.join('\n\n'))).toEqual(lines);
  });

  test.each([
    ['- ', '- '],
    ['• ', '• '],
    ['1. ', '2. '],
    ['a) ', 'b) '],
    ['* [ ] ', '* [x] '],
  ])('list items split and lose %j', (first, second) => {
    expect(sentences(`We need:\n${first}more rope\n${second}a boat that\n  floats`)).toEqual([
      'We need:',
      'more rope',
      'a boat that floats',
    ]);
  });
});

describe('headings', () => {
  test.each([
    'Harbour works\r\n\r\n',
    'Harbour works\n',
    'Harbour works\r\n',
    'Council votes to repair the old stone pier\n',
    'Harbour works\n=============\n',
    'HARBOUR WORKS\n\nBy Ann Vale\n\n',
    'Will The Old Pier Survive?\n\n',
  ])('%j is left out', (top) => expect(sentences(top + PIER)).toEqual([PIER]));

  test('so is one inside an article', () => {
    expect(sentences(`${ARTICLE[0]}\n\nWhat comes next\n\n${PIER}`)).toEqual([ARTICLE[0], PIER]);
  });

  test.each(['Harbour works', '# Harbour works'])('%j stays when it is all there is', (text) => {
    expect(sentences(text)).toEqual(['Harbour works']);
  });

  test('a note without its full stop is no heading', () => {
    const lines = [ARTICLE[0], 'Bob restarted the pump', PIER];
    expect(sentences(lines.join('\n\n'))).toEqual(lines);
  });

  test('speech that breaks off is no heading', () => {
    expect(sentences(`"Yes, but—"\n\n${ARTICLE[0]}`)).toEqual(['"Yes, but—"', ARTICLE[0]]);
  });
});

describe('datelines', () => {
  test.each([
    'BERLIN (AP) _ ',
    'WASHINGTON (Reuters) - ',
    '(CNN) -- ',
    'Washington (CNN)',
    'LONDON — ',
    'MINNEAPOLIS—',
    'Madrid, 12 ene (EFE).- ',
    '新华社北京1月12日电（记者王明）',
    'BEIJING, May 3 (Xinhua) -- ',
    'KANSAS CITY, Mo. _ ',
    'SÃO PAULO, Brazil (AP) — ',
    'Harbour works\n\nRIO DE JANEIRO, Brazil _ ',
  ])('%j is left out', (dateline) => expect(sentences(dateline + PIER)).toEqual([PIER]));

  test.each([
    'NASA — the space agency — said so.',
    "NASA — America's space agency — said so.",
    'The World Health Organization (WHO) — Geneva’s largest — agreed.',
    'COVID-19 spread.',
    'STORM WARNING — PORT CLOSED.',
  ])('%j has none', (text) => expect(sentences(text)).toEqual([text]));
});

describe('speakers', () => {
  test.each(['\n', '\n\n'])('a transcript has turns', (gap) => {
    const turns = ['Grad A: We are on. Start.', '[10:02] Dr. Li (guest): Fine', 'Grad A: Thanks'];
    const analysis = read(turns.join(gap));
    expect(sentencesOf(analysis)).toEqual(['We are on.', 'Start.', 'Fine', 'Thanks']);
    expect(speakersOf(analysis)).toEqual(['Grad A', 'Grad A', 'Dr. Li', 'Grad A']);
  });

  test.each([
    ['a chat export', (name) => `12/01/2026, 10:15 - ${name}: `],
    ['one in brackets', (name) => `[12.01.26, 10:15:03] ${name}: `],
    ['a meeting program', (name) => `\n${name}  0:03\n`],
  ])('so has %s', (_, label) => {
    const [names, said] = [
      ['Ann Lee', 'Bo', 'Ann Lee'],
      ['We are on.', 'Not yet.', 'Start now.'],
    ];
    const analysis = read(names.map((name, at) => label(name) + said[at]).join('\n'));
    expect([speakersOf(analysis), sentencesOf(analysis)]).toEqual([names, said]);
  });

  test('so has one whose paragraphs a reader gave', () => {
    const blocks = [0, 16, 32].map(
      (start) => ({ kind: 'paragraph', start, end: start + 14 }) as const,
    );
    const analysis = read({ text: 'Ann: Go. Hurry\n\nBo: I will not\n\nAnn: You must.', blocks });
    expect(sentencesOf(analysis)).toEqual(['Go.', 'Hurry', 'I will not', 'You must.']);
    expect(speakersOf(analysis)).toEqual(['Ann', 'Ann', 'Bo', 'Ann']);
  });

  test.each(['[00:00:05] ', '[00:05.000 --> 00:09.000]  '])('the time %j is left out', (time) => {
    expect(sentences(`${time}${PIER}\n${time}Work starts.`)).toEqual([PIER, 'Work starts.']);
  });

  test.each([
    ['name: A key.', 'size: A size.', 'name: A file.'],
    ['Parameters: A.', 'Returns: Zero.', 'Parameters: B.'],
  ])('a manual has none: %s', (...lines) => {
    const text = lines.join('\n');
    const blocks = lines.map((line) => {
      const start = text.indexOf(line);
      return { kind: 'paragraph', start, end: start + line.length } as const;
    });
    expect(sentences({ text, blocks })).toEqual(lines);
  });

  test('an article has none', () => {
    const lines = [PIER, 'Note: it may rain.', 'Verdict: fair.', 'Note: bring boots.'];
    expect(sentences(lines.join('\n\n'))).toEqual(lines);
  });
});

describe('given structure', () => {
  const text = 'Intro. Here\nAnn: We won. Truly\nx = 1.';
  const blocks = [
    { kind: 'heading', start: 0, end: 11 },
    { kind: 'turn', start: 12, end: 30, speaker: 'Ann' },
    { kind: 'code', start: 31, end: 37 },
  ] as const;

  test('only prose blocks are read, without their label', () => {
    const analysis = read({ text, blocks });
    expect(sentencesOf(analysis)).toEqual(['We won.', 'Truly']);
    expect(speakersOf(analysis)).toEqual(['Ann', 'Ann']);
  });

  test('sentences are taken as given', () => {
    const spans = [
      [0, 11],
      [17, 30],
    ] as const;
    expect(sentences({ text, sentences: spans })).toEqual(['Intro. Here', 'We won. Truly']);
    expect(sentences({ text, sentences: spans, blocks })).toEqual(['We won. Truly']);
  });
});

test('a numbered section title is a heading, and a numbered list is kept', () => {
  const steps = ['Close the pier', 'Hire divers'];
  for (const gap of ['\n', '\n\n']) {
    const list = `1. ${steps[0]}${gap}2. ${steps[1]}`;
    const report = ['1. Background', ARTICLE[0], '2. Next steps', list, PIER];
    expect(sentences(report.join('\n\n'))).toEqual([ARTICLE[0], ...steps, PIER]);
  }
});

test.each(['\n', '\r\n'])('an email thread gives what people wrote, without its frame', (end) => {
  const thread = [
    ...['From: Ana Silva <ana@example.org>', 'To: Bo Chen', 'Subject: Re: Pier', ''],
    ...['Hi Bo,', '', PIER, '', 'Best regards,', 'Ana', '', 'Sent from my phone', ''],
    ...['On Mon, 3 Mar 2025, Bo Chen wrote:', '> Hi Ana,', '>', '> Is the pier safe?'],
    ...['>> Divers found rust.', '>', '> Thanks,', '> Bo'],
  ];
  expect(sentences(thread.join(end))).toEqual([PIER, 'Is the pier safe?', 'Divers found rust.']);
});
