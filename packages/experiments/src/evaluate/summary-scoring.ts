import {
  asFlags,
  clusterSchema,
  countWords,
  nameOf,
  type Notice,
  type Ref,
  type Reference,
  refSchema,
  Runtime,
  SumwrightError,
  validate,
  z,
} from '@sumwright/core/runtime';
import evaluation, { alphabetFor, cutToWords } from '@sumwright/evaluation';
import { closestReferences } from './references.js';
import type { Scores } from './scoresheet.js';

export interface ScoringOptions {
  /** Metric components. Default: `rouge`. */
  readonly metrics?: readonly Ref[];
  /** Where the metrics are looked up: a summarizer's, when plugins bring their own. */
  readonly runtime?: Runtime;
}

/** Summaries and references are cut at this length. */
export interface Cut {
  readonly words?: number;
  readonly chars?: number;
}

const UNICODE: Notice = {
  code: 'unicode-rouge',
  message:
    'The references are not in the Latin script, so words of any script are counted. ' +
    'ROUGE-1.5.5 would score them 0 or close to it.',
};

/** References that lose more than this share of their words were written for another budget. */
const MUCH_CUT = 1 / 3;

function cutNotices(whole: readonly Reference[], kept: readonly string[]): Notice[] {
  const length = countWords(whole.map(({ text }) => text).join('\n'));
  if (countWords(kept.join('\n')) >= length * (1 - MUCH_CUT)) return [];
  const words = whole[0].words ?? Math.round(length / whole.length);
  const message = `References of about ${words} words were cut at the budget. To score against all of them, set "words" to ${words} ${asFlags(`--words ${words}`)}.`;
  return [{ code: 'references-cut', message }];
}

/** Loads the metrics. The result takes a cluster's references, then any number of its summaries. */
export async function openScoring({ metrics = ['rouge'], runtime }: ScoringOptions) {
  const owner = runtime ?? new Runtime([evaluation]);
  const opened = await Promise.all(
    metrics.map(async (ref) => ({ name: nameOf(ref), metric: await owner.open('metric', ref) })),
  );
  return (whole: readonly Reference[], { words, chars }: Cut) => {
    const alphabet = alphabetFor(whole.map(({ text }) => text));
    function cut(saved: string): string {
      const text = saved.normalize().replace(/\r\n?/g, '\n');
      return words ? cutToWords(text, words, alphabet) : text.slice(0, chars);
    }
    const references = whole.map(({ text }) => cut(text));
    function score(text: string): Scores {
      const summary = cut(text);
      const scores = new Map<string, number>();
      for (const { name, metric } of opened) {
        for (const [score, value] of Object.entries(metric({ summary, references }) ?? {})) {
          if (!Number.isFinite(value)) {
            throw new SumwrightError(
              'component-failed',
              `Metric "${name}" gave ${value} for "${score}".`,
            );
          }
          if (scores.has(score)) {
            throw new SumwrightError(
              'invalid-option',
              `Two metrics give the score "${score}". Drop one.`,
            );
          }
          scores.set(score, value);
        }
      }
      return Object.fromEntries(scores);
    }
    const notices = [
      ...(alphabet === 'unicode' ? [UNICODE] : []),
      ...cutNotices(whole, references),
    ];
    return { score, notices };
  };
}

const textsSchema = z.object({
  summary: z.string(),
  references: clusterSchema.shape.references.unwrap(),
});

const optionsSchema = z.strictObject({
  words: z.int().positive().optional(),
  metrics: z.array(refSchema).optional(),
  runtime: z.unknown().optional(),
});

/** Scores one summary, with one sentence a line. Without `words`, no text is cut. */
export async function scoreSummary(
  summary: string,
  references: readonly (string | Reference)[],
  { words, ...options }: ScoringOptions & Pick<Cut, 'words'> = {},
): Promise<{ scores: Scores; notices: readonly Notice[] }> {
  validate(optionsSchema, { words, ...options }, 'Options', 'invalid-option');
  const given = validate(textsSchema, { summary, references }, 'The texts').references;
  const closest = closestReferences(given, words ?? countWords(summary));
  const { score, notices } = (await openScoring(options))(closest, { words });
  return { scores: score(summary), notices };
}
