import { SumwrightError } from '@sumwright/core';
import { alphabetFor } from '../rouge/alphabets.js';
import { readBytes } from './read-bytes.js';

/** In the two marked-up formats, only lines of this form hold a sentence. */
const SENTENCE_LINES = {
  SPL: undefined,
  SEE: /^<a (?:size="\d+" )?name="\d+">\[\d+\]<\/a>[ \t-\r]+<a href="#\d+" id=\d+>([^<]+)/,
  ISI: /^<S SNTNO="[\da-z,]+">([^<]+)<\/S>/,
};

export type InputFormat = keyof typeof SENTENCE_LINES;

export function inputFormatNamed(name: string, where: string): InputFormat {
  const format = name.toUpperCase();
  if (Object.hasOwn(SENTENCE_LINES, format)) return format as InputFormat;
  throw new SumwrightError(
    'invalid-input',
    `${where}: the input format must be SPL, SEE or ISI, not "${name}".`,
  );
}

export interface SummaryFile {
  /** One sentence a line, and one character a byte, since the script knows only bytes. */
  readonly text: string;
  /** Why this file's scores may surprise. */
  readonly doubt?: string;
}

function doubtAbout(bytes: Buffer, text: string, format: InputFormat): string | undefined {
  if (bytes.includes(0))
    return 'holds zero bytes, as UTF-16 does, and is misread. Save it as UTF-8.';
  if (text.trim() === '') return `holds no sentence in ${format} format, and scores 0.`;
  if (!/[\x80-\xff]/.test(text)) return undefined;
  if (alphabetFor([Buffer.from(text, 'latin1').toString()]) === 'ascii') return undefined;
  return (
    'is not in the Latin script. ROUGE-1.5.5 counts only ASCII letters and digits, so such text ' +
    'scores 0 or close to it. "sumwright evaluate" scores any script.'
  );
}

export function readSummaryFile(path: string, format: InputFormat): SummaryFile {
  const bytes = readBytes(path);
  const pattern = SENTENCE_LINES[format];
  let text = bytes.toString('latin1');
  if (pattern) {
    // A sentence without its closing tag takes in the line end, which then counts as a byte.
    text = text
      .split(/(?<=\n)/)
      .flatMap((line) => pattern.exec(line)?.[1].replace('\n', ' ') ?? [])
      .join('\n');
  }
  return { text, doubt: doubtAbout(bytes, text, format) };
}
