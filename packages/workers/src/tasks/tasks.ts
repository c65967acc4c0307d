import {
  type Cluster,
  type ErrorCode,
  isSumwrightError,
  type Notice,
  toDocuments,
} from '@sumwright/core/runtime';
import type { Evaluation } from '@sumwright/experiments';
import { type ClusterEntry, type HasSource, toSeenSources } from '@sumwright/summarizer';
import { Catalog, type RecipeInfo } from './catalog.js';
import { Chains, type Link } from './chains.js';
import { Recent } from './recent.js';
import type { Documents, Request, Result, Trial, Upload } from './requests.js';
import type { WorkerSetup } from './setup.js';
import { type ReadUpload, readUpload } from './upload.js';

/** Errors that no other documents would mend. */
const REQUEST_FAULTS: ReadonlySet<ErrorCode> = new Set([
  'invalid-option',
  'unknown-name',
  'invalid-recipe',
  'invalid-plugin',
  'invalid-model',
  'model-mismatch',
  'unsupported-request',
] as const);

const BLANK: Cluster = { id: '', documents: [''], references: [{ text: '' }] };
/** Without text, `compress` loads nothing. */
const QUESTION: Cluster = { id: '', documents: ['It is.'], query: 'What is it?' };

/** The work that a thread can be asked for. Each method takes and gives plain data. */
export class Tasks {
  /** The library keeps an analysis as long as its list of documents, so keeping the list does it. */
  private readonly lists = new Recent<Documents>();
  private readonly chains = new Chains(this.lists);
  private readonly seen = new Recent<readonly HasSource[]>();

  private constructor(private readonly catalog: Catalog) {}

  static async open(setup: WorkerSetup): Promise<Tasks> {
    return new Tasks(await Catalog.open(setup));
  }

  recipes(): Promise<RecipeInfo[]> {
    return this.catalog.list();
  }

  /** Loads what a request needs, and throws if it would fail on every cluster. */
  async check(request: Request): Promise<void> {
    await this.cluster(request, request.task === 'compress' ? QUESTION : BLANK).catch(
      (error: unknown) => {
        if (!isSumwrightError(error) || REQUEST_FAULTS.has(error.code)) throw error;
      },
    );
  }

  /** A request by itself. `notices` are those from reading its documents. */
  async documents(request: Request, input: Documents, notices: readonly Notice[] = []) {
    const result = await this.resultOf(request, input);
    if (notices.length === 0) return result;
    return { ...result, notices: [...notices, ...(result.notices ?? [])] };
  }

  /** The same result, as a renderer writes it. A compression has only its text. */
  async rendered(request: Request, input: Documents, format: string, notices?: readonly Notice[]) {
    const result = await this.documents(request, input, notices);
    if ('passages' in result) return result.text;
    const render = await this.catalog.main.runtime.open('renderer', format);
    return render({ result, documents: this.sourceOf(input).documents });
  }

  /** One of many clusters, which is not likely to come again. */
  async cluster(request: Request, entry: ClusterEntry): Promise<Result> {
    const summarizer = await this.catalog.get(request.recipe);
    if (request.task === 'compress') return summarizer.compressCluster(entry, request.options);
    const options = this.optionsOf(request);
    return request.task === 'summary'
      ? summarizer.summarizeCluster(entry, options)
      : summarizer.keywordsOfCluster(entry, options);
  }

  /** A cluster with the newest links that it follows. Undefined asks for more of them. */
  async chained(request: Request, cluster: Cluster, links: readonly Link[]) {
    const earlier = this.chains.complete(links);
    return (
      earlier && this.cluster(request, { ...this.chains.withKnownDocuments(cluster), earlier })
    );
  }

  read(upload: Upload): Promise<ReadUpload> {
    return readUpload(this.catalog.main, upload);
  }

  /** Without recipes or summaries, it scores the default recipe. */
  async evaluate({ clusters, recipes, ...options }: Trial): Promise<Evaluation> {
    const { evaluate } = await import('@sumwright/experiments');
    const names = recipes ?? (options.summaries ? [] : [undefined]);
    const summarizers = await Promise.all(names.map((name) => this.catalog.get(name)));
    return evaluate(clusters, { ...options, summarizers, runtime: this.catalog.main.runtime });
  }

  private async resultOf(request: Request, input: Documents): Promise<Result> {
    const summarizer = await this.catalog.get(request.recipe);
    if (request.task === 'compress') return summarizer.compress(input, request.options);
    const source = this.sourceOf(input);
    const options = this.optionsOf(request);
    return request.task === 'summary'
      ? summarizer.summarize({ source }, options)
      : summarizer.keywords({ source }, options);
  }

  /** A second request on the same documents often follows the first. */
  private sourceOf(input: Documents) {
    const { main } = this.catalog;
    const documents = this.lists.of(input, () => toDocuments(input, main.limits));
    return main.jobOf({ id: '', documents }).source;
  }

  private optionsOf({ options }: Exclude<Request, { task: 'compress' }>) {
    const { seen } = options;
    if (seen === undefined) return options;
    const read = () => toSeenSources(seen, this.catalog.main.limits).map((source) => ({ source }));
    return { ...options, seen: this.seen.of(seen, read) };
  }
}

export type TaskName = keyof Tasks;
export type ArgumentsOf<Name extends TaskName> = Parameters<Tasks[Name]>;
export type ResultOf<Name extends TaskName> = Awaited<ReturnType<Tasks[Name]>>;

export interface Call<Name extends TaskName = TaskName> {
  readonly name: Name;
  readonly args: ArgumentsOf<Name>;
}

export const perform = <Name extends TaskName>(tasks: Tasks, { name, args }: Call<Name>) =>
  Reflect.apply(tasks[name], tasks, args) as Promise<ResultOf<Name>>;
