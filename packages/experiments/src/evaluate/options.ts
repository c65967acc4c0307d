import { refSchema, SumwrightError, unknownName, validate, z } from '@sumwright/core/runtime';
import { type SummaryOptions, summaryOptionsSchema } from '@sumwright/summarizer';
import { compressionTask } from './compression-task.js';
import { KeywordTask } from './keyword-task.js';
import type { Scoresheet } from './scoresheet.js';
import type { ScoringOptions } from './summary-scoring.js';
import { summaryTask, withDefaultBudget } from './summary-task.js';
import type { Task } from './task.js';

/** The options of an evaluation that are plain data, beside its request. */
export const taskOptionsSchema = z.object({
  task: z.enum(['summary', 'keywords', 'compress']).default('summary'),
  /** For summaries. Default: `rouge`. */
  metrics: z.array(refSchema).min(1).optional(),
  /** For keywords: how many to score. Default: the numbers of Hong and Nenkova's Table 7. */
  top: z.int().positive().optional(),
  /** The scores to show and test: whole names, or a last word such as `precision`. */
  scores: z.array(z.string()).min(1).optional(),
  /** Of the bootstrap and the folds. */
  seed: z.int().nonnegative().default(1),
});

export interface TaskOptions
  extends z.input<typeof taskOptionsSchema>, Pick<ScoringOptions, 'runtime'> {
  /** What each recipe is asked for. Default: 100 words, but no budget for `compress`. */
  readonly request?: SummaryOptions;
  readonly onProgress?: (done: number, total: number) => void;
}

/** Every option of a task, so that a misspelt or misplaced one is refused. */
export const knownOptionsSchema = z.strictObject({
  ...taskOptionsSchema.shape,
  request: z.unknown().optional(),
  runtime: z.unknown().optional(),
  onProgress: z.unknown().optional(),
});

/** The options, checked and with their defaults. */
export type Settings = z.output<typeof taskOptionsSchema> & {
  readonly request: z.output<typeof summaryOptionsSchema>;
};

/** Keywords take `words` too, to choose among references of several lengths. */
const TASKS_OF: Readonly<Record<string, readonly Settings['task'][]>> = {
  metrics: ['summary'],
  overrun: ['summary'],
  trim: ['summary'],
  by: ['summary'],
  sentences: ['summary', 'compress'],
  chars: ['summary', 'compress'],
  tokens: ['summary', 'compress'],
  ratio: ['summary', 'compress'],
  top: ['keywords'],
};

export async function openTask(options: TaskOptions): Promise<{ task: Task; settings: Settings }> {
  const asked = options.request ?? {};
  const request = options.task === 'compress' ? asked : withDefaultBudget(asked);
  const { seen, signal, ...plain } = request;
  const settings = {
    ...validate(taskOptionsSchema, options, 'Options', 'invalid-option'),
    request: validate(summaryOptionsSchema, plain, 'Options', 'invalid-option'),
  };
  const given: Record<string, unknown> = { ...settings, ...settings.request };
  for (const [name, tasks] of Object.entries(TASKS_OF)) {
    if (given[name] === undefined || given[name] === false || tasks.includes(settings.task))
      continue;
    throw new SumwrightError(
      'invalid-option',
      `The option "${name}" is for the task "${tasks[0]}".`,
    );
  }
  if (settings.task === 'keywords')
    return { task: new KeywordTask(request, settings.top), settings };
  if (settings.task === 'compress') return { task: compressionTask(request), settings };
  return { task: await summaryTask(request, options), settings };
}

/** The scores to show and test. */
export function headlinesOf(sheet: Scoresheet, task: Task, { scores }: Settings): string[] {
  const known = sheet.scoreNames;
  const matching = (wanted: string) => {
    const found = known.filter((name) =>
      ` ${name}`.toLowerCase().endsWith(` ${wanted.toLowerCase()}`),
    );
    if (found.length === 0) throw unknownName('score', wanted, known);
    return found;
  };
  return [...new Set(scores?.flatMap(matching) ?? known.filter((name) => task.isHeadline(name)))];
}
