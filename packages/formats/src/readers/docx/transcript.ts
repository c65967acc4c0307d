/** Transcripts that Teams and Word's own transcription save. */
import type { DocumentBuilder } from '../document-builder.js';
import { endsSentence } from '../prose.js';
import { secondsOf, TIMING } from '../subtitles/cues.js';
import type { Paragraph } from './paragraphs.js';

interface Turn {
  readonly time: number;
  speaker?: string;
  readonly lines: string[];
}

/** `Ann Lee   0:04` from Teams, and `00:00:04 Ann Lee` from Word. */
const NAME_AND_TIME = /^(?<name>\S.{0,79}?)(?<gap>\s{1,9})(?<time>\d{1,2}(?::\d\d){1,2})$/;
const TIME_AND_NAME = /^(?<time>\d\d:\d\d:\d\d)(?:\s+(?<name>.{1,80}))?$/;
const EVENT = /^.{1,80} (?:(?:started|stopped) transcription|(?:joined|left) the meeting)$/;
/** The title, the date and the length stand above the first turn. */
const MOST_ABOVE = 8;
/** Characters. */
const LONGEST_NAME = 80;

/** An agenda has names and times too, but they are times of day, and no name comes again. */
function isRecording(turns: readonly Turn[]): boolean {
  const speakers = new Set(turns.map(({ speaker }) => speaker));
  return turns.length > 1 && (turns[0].time < 60 || speakers.size * 2 <= turns.length);
}

/** Writes the paragraphs as speakers' turns, if they are a transcript, and says whether they are. */
export function writeTranscript(paragraphs: readonly Paragraph[], builder: DocumentBuilder) {
  const lines = paragraphs
    .flatMap(({ lines }) => lines.map(({ text }) => text.trim()))
    .filter((line) => line !== '' && !EVENT.test(line));
  const above: string[] = [];
  const turns: Turn[] = [];
  lines.forEach((line, at) => {
    const [timing, turn] = [TIMING.exec(line), turns.at(-1)];
    const head = (NAME_AND_TIME.exec(line) ?? TIME_AND_NAME.exec(line))?.groups;
    // Speech may end in a time as well: "We meet at 10:30".
    const isHead = head && (head['gap'] !== ' ' || !/\s\p{Ll}+$/u.test(head['name']));
    const isAfterTiming = at > 0 && TIMING.test(lines[at - 1]);
    const wordsFollow = at + 1 < lines.length && !TIMING.test(lines[at + 1]);
    if (timing) turns.push({ time: secondsOf(timing[1]), lines: [] });
    else if (turn && isAfterTiming && wordsFollow && line.length <= LONGEST_NAME)
      turn.speaker = line;
    else if (isHead && !isAfterTiming) {
      turns.push({ time: secondsOf(head['time']), speaker: head['name'], lines: [] });
    } else (turn?.lines ?? above).push(line);
  });
  const spoken = turns.filter((turn) => turn.lines.length > 0);
  const isShaped = spoken.length * 2 > turns.length && above.length <= MOST_ABOVE;
  if (!isShaped || !(lines.some((line) => TIMING.test(line)) || isRecording(spoken))) return false;
  above.forEach((line, at) => {
    builder.begin(endsSentence(line) ? 'paragraph' : at === 0 ? 'heading' : 'caption').write(line);
  });
  spoken.forEach(({ time, speaker, lines: said }, at) => {
    if (at === 0 || speaker !== spoken[at - 1].speaker) builder.begin('turn', { speaker });
    builder.at({ time }).write(` ${said.join(' ')}`);
  });
  return true;
}
