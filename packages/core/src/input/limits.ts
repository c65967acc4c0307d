import * as z from 'zod';
import { SumwrightError } from '../errors.js';

const MEGABYTE = 2 ** 20;

export const limitsSchema = z.strictObject({
  /** UTF-16 code units of text in one cluster. */
  text: z
    .int()
    .positive()
    .default(20 * MEGABYTE),
  documents: z.int().positive().default(100_000),
  /** Bytes in one file, also once it is unpacked. */
  file: z
    .int()
    .positive()
    .default(200 * MEGABYTE),
});

export type Limits = z.output<typeof limitsSchema>;

export const DEFAULT_LIMITS: Limits = limitsSchema.parse({}, { jitless: true });

function inUnits(size: number): string {
  const [unit, name] = size < MEGABYTE ? [2 ** 10, 'KB'] : [MEGABYTE, 'MB'];
  return `${Number((size / unit).toFixed(2))} ${name}`;
}

const WORDING: Record<keyof Limits, (limit: number) => string> = {
  text: (limit) => `${inUnits(limit)} of text`,
  documents: (limit) => `${limit.toLocaleString('en')} documents`,
  file: inUnits,
};

export function checkLimit(limits: Limits, name: keyof Limits, size: number, subject: string) {
  if (size <= limits[name]) return;
  throw new SumwrightError(
    'limit-exceeded',
    `${subject} is over the limit of ${WORDING[name](limits[name])}. ` +
      `Split it, or raise the limit with --max-${name} (limits.${name} in the library).`,
  );
}
