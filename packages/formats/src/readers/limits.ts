/** Limits on a file's structure, which bound the time and memory that reading it takes. */
import { DEFAULT_LIMITS, type ReaderJob, SumwrightError } from '@sumwright/core/runtime';

/** Levels of elements, lists or objects within each other. */
export const DEEPEST = 1000;

export function checkDepth(depth: number, subject: string, deepest = DEEPEST): void {
  if (depth <= deepest) return;
  const message = `${subject} is nested over the limit of ${deepest.toLocaleString('en')} levels. Flatten it, or save it as plain text.`;
  throw new SumwrightError('limit-exceeded', message);
}

/**
 * Makes a function that counts a file's parts, and refuses it past `most` of them. That is the limit
 * for a file of the default size: it grows with a greater limit on a file.
 */
export function partCounter(
  { name, limits }: Pick<ReaderJob, 'name' | 'limits'>,
  most: number,
  parts: string,
): (more?: number) => void {
  const limit = Math.floor(most * Math.max(1, limits.file / DEFAULT_LIMITS.file));
  let count = 0;
  return (more = 1) => {
    if ((count += more) <= limit) return;
    throw new SumwrightError(
      'limit-exceeded',
      `${name} is over the limit of ${limit.toLocaleString('en')} ${parts}. Split it, or raise ` +
        'the limit on a file, which this one grows with: --max-file (limits.file in the library).',
    );
  };
}

/** Counts each occurrence of a character with a `partCounter`, so that a flood of them stops early. */
export function countEach(character: string, text: string, count: () => void): void {
  for (let at = -1; (at = text.indexOf(character, at + 1)) >= 0;) count();
}

/** The lines of 200 MB of mail attachments, and some more. */
const MOST_LINES = 4_000_000;

export function checkLines(text: string, job: Pick<ReaderJob, 'name' | 'limits'>): void {
  for (const end of '\n\r') countEach(end, text, partCounter(job, MOST_LINES, 'lines'));
}
