import { SumwrightError, validate, z } from '@sumwright/core/runtime';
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

const limit = z.int().positive().optional();

const optionsSchema = z.strictObject({
  measures: z.array(z.string()).default(['ROUGE-1', 'ROUGE-2', 'ROUGE-L']),
  stem: z.boolean().optional(),
  removeStopWords: z.boolean().optional(),
  words: limit,
  bytes: limit,
  encoding: z.enum(['utf8', 'latin1']).default('utf8'),
  bestReference: z.boolean().optional(),
  alpha: z.number().min(0).max(1).default(0.5),
  alphabet: z.enum(['ascii', 'unicode']).optional(),
});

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
  const settled = validate(optionsSchema, options, 'ROUGE options', 'invalid-option');
  const { measures, words, bytes, alpha, encoding } = settled;
  if (words && bytes) throw invalid('Give a limit in words or in bytes, not both.');
  return { measures: new Map(measures.map(knownMeasure)), words, bytes, alpha, encoding };
}
