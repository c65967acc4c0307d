import { SumwrightError } from '@sumwright/core';

export interface Cue {
  /** Seconds. */
  readonly start: number;
  readonly end: number;
  readonly lines: string[];
}

const TIME = String.raw`(?:\d+:)?\d{1,2}:\d{1,2}(?:[.,]\d+)?`;
export const TIMING = new RegExp(String.raw`^(${TIME})\s*-->\s*(${TIME})(?:\s|$)`);
const LOOKS_LIKE_TIMING = /^[\d:.,\w]{3,16}\s*-->|^\d+:\d+:\d+[.,]\d+\s*-/;

export function secondsOf(time: string): number {
  const parts = time.replace(',', '.').split(':');
  return Math.round(parts.reduce((sum, part) => sum * 60 + Number(part), 0) * 1000) / 1000;
}

/**
 * The cues of a SubRip or WebVTT file. It goes by the timing lines, because real files have blank
 * lines too many and too few; parsers that go by those drop cues without a word.
 */
export function cuesOf(text: string, name: string): Cue[] {
  const lines = text.split('\n').map((line) => line.trim());
  const isWebVtt = /^\s*WEBVTT/.test(text);
  const cues: Cue[] = [];
  let cue: Cue | undefined;
  for (const [index, line] of lines.entries()) {
    if (line === '') continue;
    const timing = TIMING.exec(line);
    const startsBlock = !lines[index - 1];
    if (timing) {
      cues.push((cue = { start: secondsOf(timing[1]), end: secondsOf(timing[2]), lines: [] }));
    } else if (LOOKS_LIKE_TIMING.test(line) && /\d:\d/.test(line)) {
      throw new SumwrightError(
        'invalid-input',
        `${name}, line ${index + 1}: the times are not in the form 00:01:02,500 --> 00:01:04,000. Mend that line.`,
      );
    } else if (isWebVtt && startsBlock && /^(?:NOTE|STYLE|REGION)(?:\s|$)/.test(line)) {
      cue = undefined;
    } else {
      const isNumber = /^\d+$/.test(line);
      const next =
        lines[index + 1] || (isNumber && startsBlock && cue?.lines.length ? lines[index + 2] : '');
      const namesNextCue = TIMING.test(next ?? '') && (isNumber || (isWebVtt && startsBlock));
      if (!namesNextCue) cue?.lines.push(line);
    }
  }
  if (cues.length === 0 && !/^\s*(?:WEBVTT.*\s*)?$/.test(text)) {
    const message = `${name} holds no subtitles: no line gives times. If it is plain text, add --reader text.`;
    throw new SumwrightError('invalid-input', message);
  }
  return cues;
}
