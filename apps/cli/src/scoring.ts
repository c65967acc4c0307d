/** What `evaluate` and `ablate` share: the options that say how to score. */
import type { TaskOptions } from '@sumwright/experiments';
import { type Command, Option } from 'commander';
import { summaryOptionsOf } from './arguments.js';
import { addOptions, BUDGET, LIMITS, type SharedOptions } from './options.js';
import { count, repeated } from './values.js';

export interface ScoringFlags extends Omit<SharedOptions, 'recipe'> {
  readonly task?: TaskOptions['task'];
  readonly measures?: string;
  readonly stem: boolean;
  readonly removeStopWords?: boolean;
  readonly bestReference?: boolean;
  readonly metric?: string[];
  readonly score?: string[];
  readonly seed?: number;
}

export function addScoringOptions(command: Command): Command {
  command.addOption(
    new Option('--task <name>', 'what to score (default: summary)').choices([
      'summary',
      'keywords',
      'compress',
    ]),
  );
  addOptions(command, BUDGET, 'by', 'trim', 'query', 'language', 'top')
    .option('--measures <list>', 'of ROUGE, such as 3,W-1.2,S* (default: 1,2,4,L,SU4)')
    .option('--no-stem', 'ROUGE without stemming')
    .option('--remove-stop-words', 'ROUGE without stop words')
    .option('--best-reference', 'ROUGE against the best reference, not all pooled')
    .option('--metric <name>', "also score with a plugin's metric; may repeat", repeated)
    .option(
      '--score <name>',
      'show and test this score, such as F or "ROUGE-2 recall"; may repeat',
      repeated,
    )
    .option('--seed <n>', 'of the bootstrap and the folds (default: 1)', (text) =>
      text === '0' ? 0 : count(text),
    );
  return addOptions(command, 'format', 'out', 'encoding', LIMITS);
}

/** Undefined when no flag asks for more than the default. */
function metricsOf({ measures, stem, removeStopWords, bestReference, metric = [] }: ScoringFlags) {
  if (measures === undefined && stem && !removeStopWords && !bestReference && metric.length === 0) {
    return undefined;
  }
  const names = measures?.split(',').map((name) =>
    name
      .trim()
      .toUpperCase()
      .replace(/^(?:ROUGE-)?/, 'ROUGE-'),
  );
  const rouge = { use: 'rouge', measures: names, stem, removeStopWords, bestReference };
  return [rouge, ...new Set(metric.filter((name) => name !== 'rouge'))];
}

export const taskOptionsOf = (flags: ScoringFlags): TaskOptions => ({
  task: flags.task,
  request: summaryOptionsOf(flags),
  metrics: metricsOf(flags),
  top: flags.top,
  scores: flags.score,
  seed: flags.seed,
});
