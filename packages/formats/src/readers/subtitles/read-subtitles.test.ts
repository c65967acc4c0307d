import { locationAt } from '@sumwright/core/runtime';
import { proseOf, read } from '../read.fixture.js';

const timing = (second: number) => `00:00:${10 + second},000 --> 00:00:${11 + second},000`;
const srt = (...cues: string[]) =>
  cues.map((cue, at) => `${at + 1}\n${timing(at)}\n${cue}\n`).join('\n');

test('a sentence runs across cues, and has the time of its first', async () => {
  const document = await read(
    'a.srt',
    srt('[music]', '<i>The pier\nwill</i>', 'close. It is', 'old.'),
  );
  expect(proseOf(document)).toEqual(['The pier will close. It is old.']);
  expect(locationAt(document, document.text.indexOf('It is'))).toEqual({ time: 12 });
});

test('blank lines too many or too few lose no cue', async () => {
  const clean = srt('It was built in', '1905', 'and never mended.');
  for (const saved of [clean, clean.replaceAll('\n\n', '\n'), clean.replaceAll('\n', '\r\n\r\n')]) {
    expect(proseOf(await read('a.srt', saved))).toEqual(['It was built in 1905 and never mended.']);
  }
});

test('speakers come from voices, labels and dashes', async () => {
  const vtt = `WEBVTT\nKind: captions\n\nNOTE not said\n\nintro\n00:01.000 --> 00:02.000 align:start
<v Chair>We vote &amp; go.</v>\n\n00:02.000 --> 00:03.000\n<v.loud Clerk>Agreed.\n`;
  expect(proseOf(await read('a.vtt', vtt))).toEqual(['Chair> We vote & go.', 'Clerk> Agreed.']);
  expect(
    proseOf(await read('a.srt', srt('CHAIR: We vote.', 'Remember: be brief.', '- Why?\n- Time.'))),
  ).toEqual(['CHAIR> We vote. Remember: be brief.', 'Why?', 'Time.']);
});

test('rolling captions give each line once', async () => {
  const rolling = srt('the pier', 'the pier\nwill close', 'will close\nin may');
  expect(proseOf(await read('a.srt', rolling))).toEqual(['the pier will close in may']);
});

test('a broken time is an error that names its line', () =>
  expect(read('a.srt', `${srt('One.')}\n2\n00:00:xx --> 00:00:06,000\nTwo.`)).rejects.toThrow(
    /a.srt, line 6/,
  ));

test("YouTube's captions give each line once, though a line holds only a tag", async () => {
  const cues = [
    ['0.000', '1.990', ' \nthe<00:00:00.200><c.colorE5E5E5> tank</c>'],
    ['1.990', '2.000', 'the<c.colorE5E5E5> tank\n </c>'],
    ['2.000', '3.990', 'the tank\nwill<00:00:02.200><c> leak</c>'],
    ['3.990', '4.000', 'will leak\n </c>'],
    ['4.000', '6.000', 'will leak\nagain'],
  ].map(([start, end, text]) => `00:00:0${start} --> 00:00:0${end} align:start\n${text}\n`);
  expect(proseOf(await read('a.vtt', `WEBVTT\n\n${cues.join('\n')}`))).toEqual([
    'the tank will leak again',
  ]);
});

test("each of Zoom's cues belongs to the name before its colon", async () => {
  const names = [
    'ida west',
    'Jo Kim’s iPad',
    'iPhone',
    'Lu Oh | Parks',
    'Max (he/him)',
    '15550100',
    'Ng, Pat - Acme Ltd',
    '王芳',
  ];
  const file = srt(...names.map((name) => `${name}: Note this: it leaks.`));
  expect(proseOf(await read('a.srt', file))).toEqual(
    names.map((name) => `${name}> Note this: it leaks.`),
  );
});

test('where Zoom knows no speaker, the words go to nobody', async () => {
  const file = srt('ida: One.', 'ida: Two.', 'Who is there?', 'jo: Three.');
  expect(proseOf(await read('a.srt', file))).toEqual([
    'ida> One. Two.',
    'Who is there?',
    'jo> Three.',
  ]);
});
