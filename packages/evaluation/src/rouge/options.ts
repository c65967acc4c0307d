import { SumwrightError } from '@sumwright/core';
import type { Alphabet } from './alphabets.js';
import { type Measure, measureNamed } from './measures.js';
import type { TermOptions } from './terms.js';

export interface RougeOptions extends TermOptions {
  /**
   * Named as the script prints them: `ROUGE-2`, `ROUGE-L`, `ROUGE-W-1.2`, `ROUGE-S4`, `ROUGE-SU*`.
   * Default: `ROUGE-1`, `ROUGE-2` and `ROUGE-L`.
   */
  readonly measures?: readonly string[];
  /** Cut the summary and the references after this many words, as `-l` does. */
  readonly words?: number;
  /** Cut them after this many bytes, as `-b` does. */
  readonly bytes?: number;
  /** The encoding in which `bytes` are counted. Default: `utf8`. */
  readonly encoding?: 'utf8' | 'latin1';
  /** Score against the reference with the best recall, as `-f B` does. Default: pool them all. */
  readonly bestReference?: boolean;
  /** The weight of precision in F, from 0 to 1, as `-p` sets it. Default: 0.5. */
  readonly alpha?: number;
  /** Default: `ascii`, as in the script, unless the references are in a script other than Latin. */
  readonly alphabet?: Alphabet;
}

const DEFAULT_MEASURES = ['ROUGE-1', 'ROUGE-2', 'ROUGE-L'];

const invalid = (message: string) => new SumwrightError('invalid-option', message);

function knownMeasure(name: string): [string, Measure] {
  const measure = measureNamed(name);
  if (measure) return [name, measure];
  throw invalid(
    `Unknown measure "${name}". Use a name such as ROUGE-2, ROUGE-L, ROUGE-W-1.2, ROUGE-S* or ROUGE-SU4.`,
  );
}

/** Checks the options and fills in their defaults. */
export function settle(options: RougeOptions) {
  const { measures = DEFAULT_MEASURES, words, bytes, alpha = 0.5, encoding = 'utf8' } = options;
  for (const [name, limit] of Object.entries({ words, bytes })) {
    if (limit !== undefined && !(Number.isInteger(limit) && limit > 0)) {
      throw invalid(`The limit in ${name} must be a whole number above 0, not ${limit}.`);
    }
  }
  if (words && bytes) throw invalid('Give a limit in words or in bytes, not both.');
  if (!(alpha >= 0 && alpha <= 1)) throw invalid(`Alpha must be from 0 to 1, not ${alpha}.`);
  return { measures: new Map(measures.map(knownMeasure)), words, bytes, alpha, encoding };
}
