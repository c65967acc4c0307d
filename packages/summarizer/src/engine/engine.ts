import {
  asFlags,
  type Budget,
  type Condition,
  CONDITIONS,
  countWords,
  type LanguageDetector,
  type Layer,
  layersOf,
  type Measure,
  type Node,
  type Notice,
  type Reference,
  type RequestField,
  Run,
  SumwrightError,
} from '@sumwright/core/runtime';
import { budgetFor } from './budgets.js';
import { choose } from './choose.js';
import { Pipeline, type Setup } from '../setup/pipeline.js';
import { type BudgetRequest, languageOf } from '../api/requests.js';
import { recall } from '../input/history.js';
import { sourceOfSentences } from '../input/seen.js';
import { Source } from '../input/source.js';

/** One request on one cluster, with its input checked. */
export interface Job {
  readonly source: Source;
  readonly language?: string;
  readonly query?: string;
  readonly seen: readonly Source[];
  /** What was asked of seen clusters that have a query of their own, or are known to have none. */
  readonly seenQueries?: ReadonlyMap<Source, string | undefined>;
  readonly references?: readonly Reference[];
  readonly budget?: BudgetRequest;
  /** Beside those that follow from the query, the seen text and the language. */
  readonly conditions: readonly Condition[];
  readonly layers?: readonly Layer[];
  /** The caller's own way to count, in place of the budget's. */
  readonly measure?: Measure;
  /** Components to have ready beside the recipe's. */
  readonly further?: (pipeline: Pipeline) => readonly Node[];
  readonly signal?: AbortSignal;
}

/** A job whose asynchronous phase is over. */
export interface Started {
  readonly pipeline: Pipeline;
  readonly run: Run;
  readonly notices: readonly Notice[];
}

/** A summary of seen documents, with the job that it was made for. */
interface Told {
  readonly request: string;
  readonly query: string | undefined;
  readonly after: Source | undefined;
  readonly summary: Source;
}

/** Brings a job as far as its synchronous phase: picks the pipeline, loads, reads and prepares. */
export class Engine {
  private readonly pipelines = new Map<string, Pipeline>();
  private readonly told = new WeakMap<Source, Told>();

  constructor(readonly setup: Setup) {}

  pipeline(holding: readonly Condition[]): Pipeline {
    const conditions = CONDITIONS.filter((condition) => holding.includes(condition));
    const key = conditions.join();
    const pipeline = this.pipelines.get(key) ?? new Pipeline(this.setup, conditions);
    this.pipelines.set(key, pipeline);
    return pipeline;
  }

  async languageOf({ source, language }: Pick<Job, 'source' | 'language'>): Promise<string> {
    if (language !== undefined) return languageOf(language);
    const { detector } = this.pipeline([]).parts;
    if (source.language !== undefined || detector === undefined) return source.language ?? 'en';
    const { detect } = (await this.setup.runtime.open('resource', detector)) as LanguageDetector;
    return (source.language = await detect(source.documents));
  }

  /** With `training`, it readies just that component, on the pipeline that it is from. */
  async start(job: Job, training?: { pipeline: Pipeline; node: Node }): Promise<Started> {
    const { runtime } = this.setup;
    const language = await this.languageOf(job);
    const conditions = [...job.conditions];
    if (job.query !== undefined) conditions.push('query');
    if (job.seen.length > 0) conditions.push('seen');
    if (language !== 'en') conditions.push('foreign');
    const pipeline = training?.pipeline ?? this.pipeline(conditions);

    const has: Record<RequestField, boolean> = {
      query: job.query !== undefined,
      seen: job.seen.length > 0,
      budget: job.budget !== undefined,
      references: !!job.references?.length && (!!training || needsReferences(pipeline)),
    };
    const fields = (Object.keys(has) as RequestField[]).filter((field) => has[field]);
    const nodes = pipeline.nodesFor(fields, training?.node, job.further?.(pipeline));
    if (language !== 'en') this.checkLanguage(nodes, language, conditions);
    const notices = await pipeline.load(nodes, training?.node);
    const name = job.budget?.name === 'ratio' ? 'words' : job.budget?.name;
    const measure = job.measure ?? (name && (await runtime.open('measure', name)));
    job.signal?.throwIfAborted();

    const read = (source: Source, layers = new Set<Layer>()) =>
      source.read(runtime, pipeline.normalizer, language, layers);
    const cache = read(job.source, new Set([...layersOf(nodes), ...(job.layers ?? [])]));
    const readerOf = (field: RequestField) => {
      const layers = layersOf(nodes.filter(({ uses }) => uses.includes(field)));
      return (source: Source) => read(source, layers).analysis;
    };
    const seen =
      pipeline.parts.seen === 'summaries'
        ? await this.summariesOf(job, language)
        : recall(job.seen, cache.analysis, readerOf('seen'));
    const run = new Run(
      runtime,
      cache,
      {
        query:
          job.query === undefined ? undefined : readerOf('query')(job.source.queryOf(job.query)),
        seen: seen.map(readerOf('seen')),
        budget: job.budget && measure && budgetFor(cache.analysis, job.budget, measure),
        references: (has.references ? (job.references ?? []) : []).map(({ text, words }) => ({
          analysis: read(Source.ofText(text)).analysis,
          words: words ?? countWords(text),
        })),
      },
      pipeline.stages,
      pipeline.conditions.includes('foreign'),
    );
    await run.prepare(nodes, job.signal, training?.node);
    return { pipeline, run, notices };
  }

  private checkLanguage(
    nodes: readonly Node[],
    language: string,
    conditions: readonly Condition[],
  ): void {
    const english = nodes.find(({ component }) => component.english)?.component;
    if (!english) return;
    const name = new Intl.DisplayNames('en', { type: 'language' }).of(language);
    const remedy = `Use the recipe "default" ${conditions.includes('trim') ? 'without trimming' : 'as it is'}`;
    throw new SumwrightError(
      'unsupported-language',
      `Recipe "${this.setup.recipe.name}" needs English for its ${english.kind} "${english.name}", ` +
        `but the text is in ${name}. ${remedy} or, if the text is English, ` +
        `set "language" to "en" ${asFlags('--language en')}.`,
    );
  }

  /** What this recipe told the reader of each earlier cluster, each in the light of those before. */
  private async summariesOf(job: Job, language: string): Promise<readonly Source[]> {
    const request = JSON.stringify([job.budget, job.conditions, language]);
    const summaries: Source[] = [];
    for (const source of job.seen) {
      if (source.isSummary || !job.budget) {
        summaries.push(source);
        continue;
      }
      const query = job.seenQueries?.has(source) ? job.seenQueries.get(source) : job.query;
      let told = this.told.get(source);
      if (told?.request !== request || told.query !== query || told.after !== summaries.at(-1)) {
        const { pipeline, run } = await this.start({
          ...job,
          source,
          query,
          language,
          seen: [...summaries],
          further: undefined,
        });
        const { choices } = choose(pipeline, run, run.request.budget as Budget);
        const summary = sourceOfSentences(choices.map(({ candidate }) => candidate));
        told = { request, query, after: summaries.at(-1), summary };
        this.told.set(source, told);
      }
      summaries.push(told.summary);
    }
    return summaries;
  }
}

/** Whether the pipeline reads references outside training, as an oracle does. */
export const needsReferences = (pipeline: Pipeline): boolean =>
  pipeline.nodesFor([]).some(({ component }) => component.uses?.includes('references'));
