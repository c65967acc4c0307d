import fc from 'fast-check';
import { open, sentencesOf, speakersOf } from '../normalize.fixture.js';
import { messageOf } from './message.js';

const read = await open('wink');
function spoken(document) {
  const analysis = read(document);
  return sentencesOf(analysis).map((text, at) => `${speakersOf(analysis)[at]}> ${text}`);
}

const NEWS = 'The council shut the pier on Monday. “We had no choice,” the mayor said.';

test.each([
  { author: 'ann', text: 'The build fails on ARM.' },
  { author: 'ann', title: 'Crash at start', text: 'The build fails on ARM.' },
  { author: 'Ann Lee', text: 'The battery lasts two days.' },
  { author: 'Ann Lee', title: 'Good kettle', text: 'I use it daily.' },
  { author: 'Ann Lee', title: 'Re: Pier', text: NEWS },
])('the author of the message %j speaks', (document) =>
  expect(speakersOf(read(document))[0]).toBe(document.author),
);

test.each([
  { author: 'Ann Lee', title: 'Pier shut', text: NEWS },
  { author: 'Ann Lee', text: NEWS },
  { author: 'Ann Lee', title: 'Pier shut', text: `${NEWS} Send us your pictures.` },
  { author: 'Ann Lee', text: 'The pier dates from World War I and is made of oak. '.repeat(15) },
  { author: 'Ann Lee', title: 'Why I love piers', text: 'I grew up by one. '.repeat(100) },
  { author: 'news@example.org', title: 'Pier shut', text: NEWS },
])('the byline of article %# does not', (document) =>
  expect(speakersOf(read(document))[0]).toBeUndefined(),
);

test.each([
  '> It is clang.\n\nNo, it works.',
  'On Monday Ann wrote:\n> It is clang.\n\nNo, it works.',
  'No, it works.\n\nOn Mon, 12 Jan 2026 at 10:00, Ann Lee <\nann@example.org> wrote:\n\n> It is clang.',
  'No, it works.\n\nAm 12.01.26 um 10:00 schrieb Ann Lee:\nIt is clang.',
  'No, it works.\r\n\r\nFrom: Ann Lee\r\nSent: Monday\r\nSubject: ARM\r\n\r\nIt is clang.',
  'Hi Ann,\n\nNo, it works.\n\nBest regards,\nBo Ray\nHead of Builds | Acme Ltd.\n+44 20 7946 0000',
  'No, it works.\n-- \nBo Ray\nThis message is meant for you alone.',
  'No, it works.\n```\nIt is clang.\n\nmake: stop.\n```',
  'No, it works.\n\nTypeError: x is undefined\n    at run (main.js:3:1)\n2026-01-12 10:00:01 exit\nrun(x);',
])('of %j only the reply is its author’s', (text) =>
  expect(spoken({ speaker: 'Bo', text })).toEqual(['Bo> No, it works.']),
);

test.each([
  'Thanks,\nBo\n\nThe gate code has changed too.',
  'On 3 March the inspector wrote:\n\nThe gate code has changed too.',
])('prose goes on after the opening of %j', (text) =>
  expect(spoken({ speaker: 'Bo', text })).toContain('Bo> The gate code has changed too.'),
);

test.each([
  '---------- Forwarded message ---------\nFrom: Ann Lee <ann@example.org>\nDate: Monday\n\nIt leaks.',
  'Begin forwarded message:\n\n> From: Ann Lee <ann@example.org>\n> Date: Monday\n>\n> It leaks.',
])('a forwarded message has its own sender: %j', (forwarded) =>
  expect(spoken({ speaker: 'Bo', text: `See below.\n\n${forwarded}` })).toEqual([
    'Bo> See below.',
    'Ann Lee> It leaks.',
  ]),
);

test('a block that is marked as quoted is left out of a message, and stays in an article', () => {
  const text = 'It is clang.\n\nNo, it works.';
  const blocks = [
    { kind: 'paragraph', start: 0, end: 12, quoted: true },
    { kind: 'paragraph', start: 14, end: 27 },
  ];
  expect(spoken({ text, blocks, speaker: 'Bo' })).toEqual(['Bo> No, it works.']);
  expect(spoken({ text, blocks })).toHaveLength(2);
});

test('a transcript that Teams saved as text has speakers, and no lines of times', () => {
  const text = '0:0:0.0 --> 0:0:2.5\nAnn Lee\nIs it mended?\n0:0:3.0 --> 0:0:4.0\nBo Ray\nNot yet.';
  expect(spoken(text)).toEqual(['Ann Lee> Is it mended?', 'Bo Ray> Not yet.']);
});

test('what is left of a message keeps its place', () => {
  const piece = fc.constantFrom(
    '\n',
    '\r\n',
    ' ',
    '>',
    '--',
    '```',
    'Thanks,',
    'From: A',
    'Date: B',
    'It is.',
    'Begin forwarded message:',
    '😀',
  );
  fc.assert(
    fc.property(fc.array(piece, { maxLength: 30 }), (pieces) => {
      const text = pieces.join('');
      const own = messageOf({ id: '1', text }).text;
      expect(own).toHaveLength(text.length);
      expect(own.split('').every((unit, at) => unit === ' ' || unit === text[at])).toBe(true);
    }),
    { seed: 5 },
  );
});
