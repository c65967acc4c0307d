import {
  type Cluster,
  type Compression,
  type Condition,
  dateNotices,
  type DocumentInput,
  type Keywords,
  type Limits,
  type Notice,
  type Recipe,
  type Runtime,
  type Summary,
  SumwrightError,
  toCluster,
  toDocuments,
} from '@sumwright/core/runtime';
import { Engine, type Job, needsReferences, type Started } from '../engine/engine.js';
import type { Setup } from '../setup/pipeline.js';
import {
  budgetOf,
  checkOptions,
  type CompressOptions,
  type KeywordOptions,
  keywordOptionsSchema,
  type SummaryOptions,
  summaryOptionsSchema,
} from './requests.js';
import { compression } from '../compress/request.js';
import { storyFinder } from '../groups/groups.js';
import { checkNotEmpty, keywordsOf } from '../results/results.js';
import { explainers } from '../results/sentences.js';
import { summaryOf } from '../results/summary.js';
import { RowSources } from '../input/row-sources.js';
import { type HasSource, hasSource, toSeenSources } from '../input/seen.js';
import { type RecipeOptions, setupWith } from '../setup/setup.js';
import { checkModelIsUsed } from '../setup/stages.js';
import { Source } from '../input/source.js';

/** Documents, one document, or what `analyze` gave. */
export type Input = DocumentInput | readonly DocumentInput[] | HasSource;

/** What a retriever found. Their ids may repeat. */
export type Chunks = DocumentInput | readonly DocumentInput[];

/** A row of a cluster file, with the rows that it follows, oldest first. */
export interface ClusterEntry extends Cluster {
  readonly earlier?: readonly Cluster[];
}

/** Documents that are read once and asked many times. */
export interface AnalyzedCluster extends HasSource {
  summarize(options?: SummaryOptions): Promise<Summary>;
  keywords(options?: KeywordOptions): Promise<Keywords>;
}

type Task = Pick<Job, 'conditions' | 'budget' | 'layers' | 'further'>;

/** A recipe, ready to run. Make one with `createSummarizer`. */
export class Summarizer {
  readonly engine: Engine;

  constructor(
    private readonly setup: Setup,
    readonly limits: Limits,
    /** Shared by the summarizers that `with` makes. */
    private readonly sources = new RowSources(limits),
  ) {
    this.engine = new Engine(setup);
    this.engine.pipeline([]);
    if (setup.model) checkModelIsUsed(this, setup.model, setup.recipe.name);
  }

  get runtime(): Runtime {
    return this.setup.runtime;
  }

  get recipe(): Recipe {
    return this.setup.recipe;
  }

  /** Another recipe or model on the same plugins, sharing what they have loaded and computed. */
  async with(options: RecipeOptions): Promise<Summarizer> {
    return new Summarizer(await setupWith(this.setup, options), this.limits, this.sources);
  }

  async analyze(input: Input, options: Pick<KeywordOptions, 'language' | 'signal'> = {}) {
    checkOptions(keywordOptionsSchema.pick({ language: true }), options);
    const given = this.sourceOf(input);
    // A cluster that was analyzed before keeps its own language.
    const source = options.language === undefined ? given : new Source(given.documents);
    source.language = await this.engine.languageOf({ source, ...options });
    checkNotEmpty(await this.engine.start({ ...options, source, seen: [], conditions: [] }));
    const analyzed: AnalyzedCluster = {
      source,
      summarize: (options) => this.summarize({ source }, options),
      keywords: (options) => this.keywords({ source }, options),
    };
    return analyzed;
  }

  summarize(input: Input, options: SummaryOptions = {}): Promise<Summary> {
    return this.summary(options, input);
  }

  keywords(input: Input, options: KeywordOptions = {}): Promise<Keywords> {
    return this.keywordList(options, input);
  }

  compress(chunks: Chunks, options: CompressOptions): Promise<Compression> {
    return compression(this.engine, this.limits, chunks, options);
  }

  /** A row's query or seen text that the recipe cannot use gives a notice, not an error. */
  async summarizeCluster(entry: ClusterEntry, options: SummaryOptions = {}): Promise<Summary> {
    const row = toCluster(entry);
    return { id: row.id, ...(await this.summary(options, undefined, row)) };
  }

  async keywordsOfCluster(entry: ClusterEntry, options: KeywordOptions = {}): Promise<Keywords> {
    const row = toCluster(entry);
    return { id: row.id, ...(await this.keywordList(options, undefined, row)) };
  }

  async compressCluster(entry: ClusterEntry, options: CompressOptions = {}): Promise<Compression> {
    const { id, documents, query } = toCluster(entry);
    return { id, ...(await compression(this.engine, this.limits, documents, options, query)) };
  }

  /** A row of a cluster file as a job, with all its fields. */
  jobOf(cluster: ClusterEntry): Job {
    if (cluster.follows !== undefined && !cluster.earlier) {
      const message = `Cluster "${cluster.id}" follows "${cluster.follows}", which was not given. List the clusters that it follows in its "earlier", oldest first.`;
      throw new SumwrightError('invalid-input', message);
    }
    const queryOf = (row: Cluster) => row.query?.trim() || undefined;
    const earlier = cluster.earlier ?? [];
    const seen = this.sources.ofEarlier(earlier);
    return {
      source: this.sources.of(cluster),
      query: queryOf(cluster),
      seen,
      seenQueries: new Map(
        earlier.length > 0 && this.engine.pipeline(['seen']).parts.seen === 'summaries'
          ? earlier.map((row, at) => [seen[at], queryOf(row)])
          : [],
      ),
      references: cluster.references,
      conditions: [],
    };
  }

  private async summary(options: SummaryOptions, input?: Input, entry?: ClusterEntry) {
    checkOptions(summaryOptionsSchema, options);
    const conditions: Condition[] = options.trim ? ['trim'] : [];
    const further: Task['further'] = (pipeline) =>
      [storyFinder(pipeline, options.by) ?? [], options.explain ? explainers(pipeline) : []].flat();
    const task = { conditions, budget: budgetOf(options), further };
    const started = await this.start(task, options, input, entry);
    return summaryOf(this.engine, started.job, started, options);
  }

  private async keywordList(options: KeywordOptions, input?: Input, entry?: ClusterEntry) {
    checkOptions(keywordOptionsSchema, options);
    const task: Task = { conditions: ['keywords'], layers: options.phrases ? ['tags'] : [] };
    return keywordsOf(await this.start(task, options, input, entry), options);
  }

  private sourceOf(input: Input | undefined): Source {
    return hasSource(input) ? input.source : new Source(toDocuments(input, this.limits));
  }

  private async start(
    task: Task,
    { query, seen, language, signal }: KeywordOptions,
    input?: Input,
    entry?: ClusterEntry,
  ): Promise<Started & { job: Job }> {
    // The caller's seen text may stand in for the rows that this one follows.
    const row: Pick<Job, 'source'> & Partial<Job> = entry
      ? this.jobOf(seen === undefined ? entry : { ...entry, earlier: entry.earlier ?? [] })
      : { source: this.sourceOf(input) };
    const asked = query?.trim() || undefined;
    const given = seen === undefined ? [] : toSeenSources(seen, this.limits);
    const notices: Notice[] = [];
    const usable = (field: 'query' | 'seen', byCaller: boolean, byRow: boolean): boolean => {
      if (!byCaller && !byRow) return false;
      if (this.engine.pipeline([...task.conditions, field]).uses(field)) return true;
      const message = this.cannotUse(field, task);
      if (byCaller) throw new SumwrightError('unsupported-request', message);
      notices.push({ code: `${field}-ignored`, message });
      return false;
    };
    const rowSeen = row.seen ?? [];
    const job: Job = {
      ...row,
      ...task,
      language,
      signal,
      query: usable('query', !!asked, !!row.query) ? (asked ?? row.query) : undefined,
      seen: usable('seen', given.length > 0, rowSeen.length > 0) ? [...given, ...rowSeen] : [],
      seenQueries: asked ? undefined : row.seenQueries,
    };
    if (!job.references?.length && needsReferences(this.engine.pipeline(task.conditions))) {
      const message = `Recipe "${this.recipe.name}" needs references. Run it on a cluster file that has them.`;
      throw new SumwrightError('unsupported-request', message);
    }
    const started = await this.engine.start(job);
    checkNotEmpty(started);
    return {
      ...started,
      job,
      notices: [...notices, ...dateNotices(job.source.documents), ...started.notices],
    };
  }

  private cannotUse(field: 'query' | 'seen', { conditions }: Task): string {
    if (
      field === 'seen' &&
      conditions.includes('keywords') &&
      this.engine.pipeline([field]).uses(field)
    ) {
      return `Recipe "${this.recipe.name}" uses seen text only for summaries, not for keywords.`;
    }
    const [what, able] = field === 'query' ? ['a query', 'ogi-query'] : ['seen text', 'ogi-update'];
    return `Recipe "${this.recipe.name}" cannot use ${what}. The recipes "default" and "${able}" can.`;
  }
}
