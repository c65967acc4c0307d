import { checkLimit, type Document, type ReaderJob } from '@sumwright/core/runtime';
import { decodeHTML } from 'entities/decode';
import { decode } from '../../bytes/decode.js';
import { printable } from '../../renderers/escape.js';
import { DocumentBuilder } from '../document-builder.js';
import { endsSentence } from '../prose.js';
import { type Cue, cuesOf } from './cues.js';

/** One line of a cue. */
interface Utterance {
  readonly cue: Cue;
  readonly text: string;
  /** `null` where a dash says only that someone else speaks. */
  readonly speaker?: string | null;
}

const VOICE = /<v(?:\.[^\s>]*)?\s+([^<>]+)>/;
/** Tags, inner times, SubStation codes such as `{\an8}`, and sounds such as `[music]`. */
const UNSPOKEN =
  /<\/?[A-Za-z\d][^<>]*>|\{\\[^{}]*\}|\[[^[\]]*\](?!:)|\([A-Z]{4,}(?:ING|S|TER|AUSE)\)|[♪♫]/gu;
const SOUND = /^\([^()]*\)$/;
const DASH = /^(?:>>+|[-–—](?!\d))\s*/;
const LABEL = /^\[?(\p{Lu}[\p{L}\d.'’_-]*(?: [\p{Lu}\d(][\p{L}\d.'’()/-]*){0,3})\]?:(?:\s+|$)/u;

/** Seconds of silence that end a paragraph. */
const PAUSE = 2;
/** A file is refused unread when it is this many times the limit on text, times and all. */
const OVERHEAD = 4;
/** Speech recognition may give no full stops. Then a sentence is cut at a cue, past this length. */
const LONGEST_UNPUNCTUATED = 100;

function utterancesOf(cues: readonly Cue[]): Utterance[] {
  const utterances: Utterance[] = [];
  let before: readonly string[] = [];
  let previousEnd = -Infinity;
  for (const cue of cues) {
    const lines = cue.lines.flatMap((line) => line.split(/(?=<v[ .])/));
    const texts = lines.map((line) => decodeHTML(line.replace(UNSPOKEN, '')).trim());
    texts.forEach((text, index) => {
      // Rolling captions show each line again above the next one.
      const rolls = index === 0 && text === before.at(-1) && cue.start <= previousEnd;
      const voice = VOICE.exec(lines[index])?.[1];
      if ((rolls && !voice) || SOUND.test(text)) return;
      const speaker = voice ? decodeHTML(voice).trim() : DASH.test(text) ? null : undefined;
      utterances.push({ cue, text: text.replace(DASH, ''), speaker });
    });
    before = texts;
    previousEnd = cue.end;
  }
  return withLabels(utterances);
}

/** A lone `Remember: ...` is speech. A label is in capitals, repeats, or is like the opening one. */
function withLabels(utterances: readonly Utterance[]): Utterance[] {
  const labels = utterances.map(({ text, speaker }) => (speaker ? null : LABEL.exec(text)));
  const counts = new Map<string, number>();
  for (const label of labels) if (label) counts.set(label[1], (counts.get(label[1]) ?? 0) + 1);
  const isInCapitals = (name: string) => name === name.toUpperCase();
  const opening = labels[0]?.[1] ?? '';
  return utterances.map((utterance, index) => {
    const [whole = '', name = ''] = labels[index] ?? [];
    const isName =
      isInCapitals(name) ||
      name.includes(' ') ||
      (counts.get(name) ?? 0) > 1 ||
      !isInCapitals(opening);
    if (!whole || !isName) return utterance;
    return { ...utterance, text: utterance.text.slice(whole.length), speaker: name };
  });
}

export function readSubtitles(job: ReaderJob): Document {
  checkLimit(job.limits, 'text', job.bytes.length / OVERHEAD, job.name);
  const source = printable(decode(job.bytes, job.name, job.encoding));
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
