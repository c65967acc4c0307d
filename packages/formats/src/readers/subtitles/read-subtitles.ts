import { checkLimit, type Document, type ReaderJob } from '@sumwright/core/runtime';
import { decodeHTML } from 'entities/decode';
import { decode } from '../../bytes/decode.js';
import { printable } from '../../renderers/escape.js';
import { DocumentBuilder } from '../document-builder.js';
import { checkLines } from '../limits.js';
import { endsSentence } from '../prose.js';
import { type Cue, cuesOf } from './cues.js';
import { type Utterance, withLabels } from './labels.js';

const VOICE = /<v(?:\.[^\s>]*)?\s+([^<>]+)>/;
/** Tags, inner times, SubStation codes such as `{\an8}`, and sounds such as `[music]`. */
const UNSPOKEN =
  /<\/?[A-Za-z\d][^<>]*>|\{\\[^{}]*\}|\[[^[\]]*\](?!:)|\([A-Z]{4,}(?:ING|S|TER|AUSE)\)|[♪♫]/gu;
const SOUND = /^\([^()]*\)$/;
const DASH = /^(?:>>+|[-–—](?!\d))\s*/;

/** Seconds of silence that end a paragraph. */
const PAUSE = 2;
/** Lines that a rolling caption keeps on screen, and the seconds between its cues. */
const MOST_ROLLED = 4;
const ROLL_GAP = 0.1;
/** A file is refused unread when it is this many times the limit on text, times and all. */
const OVERHEAD = 4;
/** Speech recognition may give no full stops. Then a sentence is cut at a cue, past this length. */
const LONGEST_UNPUNCTUATED = 100;

/** How many of a cue's first lines were the last ones of the cue before, as in rolling captions. */
function rolledOf(before: readonly string[], texts: readonly string[]): number {
  let count = Math.min(before.length, texts.length, MOST_ROLLED);
  while (count > 0 && before.slice(-count).some((text, at) => text !== texts[at])) count--;
  return count;
}

function utterancesOf(cues: readonly Cue[]): Utterance[] {
  const utterances: Utterance[] = [];
  let before: readonly string[] = [];
  let previousEnd = -Infinity;
  for (const cue of cues) {
    const lines = cue.lines
      .flatMap((line) => line.split(/(?=<v[ .])/))
      .map((line) => ({
        voice: VOICE.exec(line)?.[1],
        text: decodeHTML(line.replace(UNSPOKEN, '')).replace(/\s+/g, ' ').trim(),
      }))
      .filter(({ voice, text }) => voice || text);
    const texts = lines.map(({ text }) => text);
    const rolled = cue.start <= previousEnd + ROLL_GAP ? rolledOf(before, texts) : 0;
    lines.forEach(({ voice, text }, index) => {
      if ((index < rolled && !voice) || SOUND.test(text)) return;
      const speaker = voice ? decodeHTML(voice).trim() : DASH.test(text) ? null : undefined;
      utterances.push({ cue, text: text.replace(DASH, ''), speaker });
    });
    if (texts.length > 0) before = texts;
    previousEnd = cue.end;
  }
  return withLabels(utterances);
}

export function readSubtitles(job: ReaderJob): Document {
  checkLimit(job.limits, 'text', job.bytes.length / OVERHEAD, job.name);
  const saved = decode(job.bytes, job.name, job.encoding);
  checkLines(saved, job);
  const source = printable(saved);
  const utterances = utterancesOf(cuesOf(source, job.name));
  const stops = utterances.filter(({ text }) => /[.!?。！？](?:\s|$)/.test(text)).length;
  const isPunctuated = stops * 20 > utterances.length;
  const builder = new DocumentBuilder(job).begin('turn');
  let speaker: string | undefined;
  let previous: Utterance | undefined;
  let length = 0;
  for (const utterance of utterances) {
    const { cue, text, speaker: named } = utterance;
    const changes = named === null || (named !== undefined && named !== speaker);
    const isNewCue = cue !== previous?.cue;
    const pauses = isNewCue && cue.start - (previous?.cue.end ?? 0) > PAUSE;
    const ends = isPunctuated
      ? pauses && endsSentence(previous?.text ?? '')
      : pauses || (isNewCue && length > LONGEST_UNPUNCTUATED);
    if (changes) speaker = named ?? undefined;
    if (changes || ends) {
      builder.begin('turn', { speaker });
      length = 0;
    }
    if (isNewCue) builder.at({ time: cue.start });
    builder.write(` ${text}`);
    length += text.length;
    previous = utterance;
  }
  return builder.finish();
}
