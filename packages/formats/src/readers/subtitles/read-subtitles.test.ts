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
