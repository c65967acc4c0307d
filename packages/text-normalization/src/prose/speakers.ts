import { wordSet } from './conventions.js';
import type { Line } from './lines.js';
import { NAME } from './mail.js';

export interface Label {
  readonly speaker: string;
  /** With the time, the colon and the space after it. */
  readonly length: number;
}

const TIME = String.raw`[[(]?\d{1,2}:\d\d(?::\d\d)?(?:\s?[AP]M)?[\])]?`;
/** As chat programs export it: `12/01/2026, 10:15 - `, or `[12.01.26, 10:15:03] `. */
const STAMP = String.raw`(?:\[?\d{1,4}[./-]\d\d?[./-]\d{1,4},? )?${TIME}(?: -)?\s+`;
/** A colon or, as meeting programs write it, the time at the end of the line. */
const LABEL_END = String.raw`(?: ${TIME}| \(.{1,140}?\))? ?(?::(?:\s+|$)|：\s*)|\s+${TIME}$`;
const LABEL = new RegExp(
  String.raw`^(?:${STAMP})?(\p{L}[\p{L}\p{M}\d.'’_-]{0,24}(?: (?:[\p{Lu}\d][\p{L}\p{M}\d.'’-]{0,24}|de|van|von|ap)){0,5}?)(?:${LABEL_END})`,
  'u',
);
const NOT_PEOPLE = wordSet(`note notes nb ps update updated warning caution tip example source
  sources photo image caption related read watch see summary subject from to cc date time title
  step figure fig table chapter section correction todo action decision pros cons error info
  returns parameters arguments throws usage since default`);

function labelOf({ text }: Line): Label | undefined {
  const match = LABEL.exec(text.slice(0, 200));
  if (!match || NOT_PEOPLE.has(match[1].split(' ')[0].toLowerCase())) return undefined;
  return { speaker: match[1], length: match[0].length };
}

/** Teams writes a turn as a line of times, a line with the name, and the words. */
const TIMING = /^\d+:\d+:[\d.]+ --> \d+:\d+:[\d.]+$/;

function timedLabelsOf(lines: readonly Line[]): (Label | undefined)[] {
  const isTiming = (at: number) => TIMING.test(lines[at]?.text ?? '');
  const isName = (at: number) =>
    isTiming(at - 1) && at + 1 < lines.length && !isTiming(at + 1) && lines[at].text.length < 80;
  return lines.map(({ text }, at) => {
    const named = isTiming(at) ? at + 1 : at;
    const speaker = isName(named) ? lines[named].text : '';
    return speaker || isTiming(at) ? { speaker, length: text.length } : undefined;
  });
}

/** Each line's `Speaker:` label in a transcript; none in any other text. */
export function labelsOf(lines: readonly Line[]): readonly (Label | undefined)[] {
  if (lines.length < 3) return [];
  if (TIMING.test(lines[0].text) && NAME.test(lines[1].text)) return timedLabelsOf(lines);
  const labels = lines.map(labelOf);
  const turnsOf = new Map<string, number>();
  let turns = 0;
  let paragraphs = 0;
  /** Lines that hold more than a label. */
  let spoken = 0;
  labels.forEach((label, at) => {
    if (label || lines[at].afterGap) paragraphs++;
    if (label?.length !== lines[at].text.length) spoken++;
    if (!label) return;
    turns++;
    turnsOf.set(label.speaker, (turnsOf.get(label.speaker) ?? 0) + 1);
  });
  // People speak again. Most lines have a label or, where turns are long, many paragraphs do.
  const returns = turns - turnsOf.size;
  const isDense = returns >= 1 && turns >= 0.6 * spoken;
  const isLong = returns >= Math.max(2, turnsOf.size / 2) && turns >= 0.3 * paragraphs;
  if (turnsOf.size < 2 || !(isDense || isLong)) return [];
  // In wrapped text, a line may happen to start with a word and a colon.
  const isChance = ({ speaker }: Label) =>
    turns < lines.length && turnsOf.get(speaker) === 1 && /^\p{Ll}/u.test(speaker);
  return labels.map((label) => (label && isChance(label) ? undefined : label));
}
