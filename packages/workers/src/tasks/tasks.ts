import {
  checkLimit,
  type Cluster,
  type Document,
  type ErrorCode,
  isSumwrightError,
  type Keywords,
  type Summary,
  toDocuments,
} from '@sumwright/core/runtime';
import type { Evaluation } from '@sumwright/experiments';
import { readBytes } from '@sumwright/formats';
import { type ClusterEntry, type HasSource, toSeenSources } from '@sumwright/summarizer';
import { Catalog, type RecipeInfo } from './catalog.js';
import { LatestChain, Recent } from './recent.js';
import type { Documents, Request, Trial, Upload } from './requests.js';
import type { WorkerSetup } from './setup.js';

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

/** The work that a thread can be asked for. Each method takes and gives plain data. */
export class Tasks {
  /** The library keeps an analysis as long as its list of documents, so keeping the list does it. */
  private readonly lists = new Recent<Documents>();
  private readonly chain = new LatestChain(this.lists);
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
    await this.cluster(request, BLANK).catch((error: unknown) => {
      if (!isSumwrightError(error) || REQUEST_FAULTS.has(error.code)) throw error;
    });
  }

  /** A request by itself, which a second one on the same documents often follows. */
  async documents(request: Request, input: Documents): Promise<Summary | Keywords> {
    const summarizer = await this.catalog.get(request.recipe);
    const source = this.sourceOf(input);
    const options = this.optionsOf(request);
    return request.task === 'summary'
      ? summarizer.summarize({ source }, options)
      : summarizer.keywords({ source }, options);
  }

  /** The same result, as a renderer writes it. */
  async rendered(request: Request, input: Documents, format: string): Promise<string> {
    const render = await this.catalog.main.runtime.open('renderer', format);
    const result = await this.documents(request, input);
    return render({ result, documents: this.sourceOf(input).documents });
  }

  /** One of many clusters. Only those in a chain are likely to come again. */
  async cluster(request: Request, given: ClusterEntry): Promise<Summary | Keywords> {
    const summarizer = await this.catalog.get(request.recipe);
    const entry = this.keptChain(given);
    const options = this.optionsOf(request);
    return request.task === 'summary'
      ? summarizer.summarizeCluster(entry, options)
      : summarizer.keywordsOfCluster(entry, options);
  }

  async read({ files, ...options }: Upload): Promise<Document[]> {
    const { runtime, limits } = this.catalog.main;
    const read: Document[][] = [];
    let size = 0;
    for (const file of files) {
      const documents = await readBytes(runtime, file, { ...options, limits });
      size = documents.reduce((sum, { text }) => sum + text.length, size);
      checkLimit(limits, 'text', size, 'The input');
      read.push(documents);
    }
    return toDocuments(read.flat(), limits);
  }

  /** Without recipes or summaries, it scores the default recipe. */
  async evaluate({ clusters, recipes, ...options }: Trial): Promise<Evaluation> {
    const { evaluate } = await import('@sumwright/experiments');
    const names = recipes ?? (options.summaries ? [] : [undefined]);
    const summarizers = await Promise.all(names.map((name) => this.catalog.get(name)));
    return evaluate(clusters, { ...options, summarizers, runtime: this.catalog.main.runtime });
  }

  private keptChain(given: ClusterEntry): ClusterEntry {
    if (!given.earlier?.length) return given;
    const lists = this.chain.of([...given.earlier, given].map(({ documents }) => documents));
    const earlier = given.earlier.map((row, at) => ({ ...row, documents: lists[at] }));
    return { ...given, documents: lists[earlier.length], earlier };
  }

  private sourceOf(input: Documents) {
    const { main } = this.catalog;
    const documents = this.lists.of(input, () => toDocuments(input, main.limits));
    return main.jobOf({ id: '', documents }).source;
  }

  private optionsOf({ options }: Request) {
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
