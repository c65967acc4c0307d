import {
  checkLimit,
  type Document,
  isSumwrightError,
  type Notice,
  type Runtime,
  type SumwrightError,
} from '@sumwright/core/runtime';
import {
  limitsOf,
  type NamedBytes,
  prepareReading,
  type Reading,
  type ReadOptions,
  runReader,
} from './read-bytes.js';

export interface Collected {
  readonly documents: readonly Document[];
  /** What was left out, of which file. */
  readonly notices: readonly Notice[];
}

/** Reads files that are in memory, such as an upload, as one cluster. */
export async function readFiles(
  runtime: Runtime,
  files: readonly NamedBytes[],
  options: ReadOptions = {},
): Promise<Collected> {
  const collection = new Collection(runtime, 'The input', options);
  for (const file of files) await collection.add(file);
  return collection.finish();
}

/** The documents of a cluster so far. It refuses more as soon as it is over a limit. */
export class Collection {
  readonly documents: Document[] = [];
  private readonly notices: Notice[] = [];
  private size = 0;
  private firstSkip: SumwrightError | undefined;

  constructor(
    private readonly runtime: Runtime,
    private readonly subject: string,
    private readonly options: ReadOptions,
  ) {}

  /** `takes` may claim the file for the caller, before its reader runs. */
  async add(file: NamedBytes, takes?: (reading: Reading) => boolean): Promise<void> {
    const onNotice = (notice: Notice) => {
      this.notices.push(notice);
      this.options.onNotice?.(notice);
    };
    try {
      const reading = await prepareReading(this.runtime, file, { ...this.options, onNotice });
      if (!takes?.(reading)) this.keep(await runReader(this.runtime, reading));
    } catch (error) {
      if (!file.inFolder || !isSumwrightError(error) || error.code !== 'empty-input') throw error;
      this.firstSkip ??= error;
      const reason = error.message.replace(/ Leave it out\b.*$/, '');
      const named = reason.includes(file.name) ? reason : `${file.name}: ${reason}`;
      onNotice({ code: 'file-skipped', message: `${named} The file was skipped.` });
    }
  }

  /** Where every file was skipped, the first one's reason is the error. */
  finish(): Collected {
    const { documents, notices, firstSkip } = this;
    if (documents.length === 0 && firstSkip) throw firstSkip;
    return { documents, notices };
  }

  private keep(documents: readonly Document[]): void {
    for (const document of documents) {
      this.documents.push(document);
      this.size += document.text.length;
    }
    const limits = limitsOf(this.options);
    checkLimit(limits, 'text', this.size, this.subject);
    checkLimit(limits, 'documents', this.documents.length, this.subject);
  }
}
