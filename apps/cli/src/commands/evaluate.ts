import { basename } from 'node:path';
import { isRecipePath } from '@sumwright/core/runtime';
import {
  evaluate,
  type Evaluation,
  readSummaries,
  type RecipeSystem,
  renderEvaluations,
} from '@sumwright/experiments';
import { loadClusters } from '@sumwright/formats';
import type { Summarizer } from '@sumwright/summarizer';
import type { Command } from 'commander';
import { readOptionsOf, summarizerOf } from '../arguments.js';
import { progress } from '../messages.js';
import { addOptions } from '../options.js';
import { type Report, withRecipe, writeReport } from '../report.js';
import { addScoringOptions, type ScoringFlags, taskOptionsOf } from '../scoring.js';
import { repeated } from '../values.js';

interface Options extends ScoringFlags {
  readonly recipe?: string[];
  readonly summaries?: string[];
}

export function configure(command: Command): void {
  command
    .argument('<clusters>', 'a cluster file with references or answers; - for stdin')
    .option(
      '--recipe <name|file>',
      'a recipe, or a .model file, to score; may repeat (default: "default")',
      repeated,
    )
    .option(
      '--summaries <file>',
      'JSON Lines of {system, cluster, text}, or what "batch" wrote; may repeat',
      repeated,
    );
  addScoringOptions(addOptions(command, 'set', 'plugin', 'model')).action(
    (path: string, options: Options) =>
      writeReport(options, [path, ...(options.summaries ?? [])], (format) =>
        run(path, options, format),
      ),
  );
}

/** Recipes that go by name share a runtime, so each cluster is read once. A file may list plugins of its own. */
async function recipesOf(options: Options): Promise<RecipeSystem[]> {
  const { set, model, summaries } = options;
  const systems: RecipeSystem[] = [];
  let shared: Summarizer | undefined;
  for (const recipe of options.recipe ?? (summaries && !set && !model ? [] : [undefined])) {
    const chosen = withRecipe(options, recipe);
    if (recipe !== undefined && chosen.model === recipe) {
      const summarizer = await summarizerOf(chosen);
      systems.push({ name: basename(recipe), summarizer });
      continue;
    }
    const byName = recipe !== undefined && !isRecipePath(recipe);
    const summarizer = await (byName && shared
      ? shared.with({ recipe, set, model })
      : summarizerOf(chosen));
    if (byName) shared ??= summarizer;
    systems.push({ name: summarizer.recipe.name, summarizer });
  }
  return systems;
}

async function run(path: string, options: Options, format: string): Promise<Report> {
  const summarizers = await recipesOf(options);
  const needsPlugins = summarizers.length === 0 && options.plugin !== undefined;
  const runtime = needsPlugins
    ? (await summarizerOf({ plugin: options.plugin })).runtime
    : undefined;
  const reading = readOptionsOf({ ...options, recipe: undefined });
  const clusters = await loadClusters(path, reading);
  const files = options.summaries ?? [];
  const summaries = (await Promise.all(files.map((file) => readSummaries(file, reading)))).flat();
  const asked = taskOptionsOf(options);
  // Unless a task is named, a page covers both, as the paper does.
  const both = format === 'html' && !options.task && summarizers.length > 0;
  const { words, query, language, top, seed } = options;
  const jobs = both
    ? [
        { ...asked, summaries, top: undefined },
        { task: 'keywords' as const, request: { words, query, language }, top, seed },
      ]
    : [{ ...asked, summaries }];
  const onProgress = (done: number, total: number) =>
    progress(`Scored ${done} of ${total} clusters`);
  const evaluations: Evaluation[] = [];
  for (const job of jobs)
    evaluations.push(await evaluate(clusters, { ...job, summarizers, runtime, onProgress }));
  return { result: evaluations[0], render: (as) => renderEvaluations(evaluations, as) };
}
