import { type DocumentInput, type Notice, SumwrightError } from '@sumwright/core';
import { type InputOptions, readInputs, readSeen } from '@sumwright/formats';
import type { Summarizer } from '@sumwright/summarizer';
import type { Folders } from './folders.js';
import type { Sources } from './schemas.js';

/** Paths that a notice names; the rest are counted. */
const NAMED = 10;

function skipped(paths: readonly string[]): Notice {
  const more = paths.length > NAMED ? ` and ${paths.length - NAMED} more` : '';
  const message = `Skipped, as no document or as outside the allowed folders: ${paths.slice(0, NAMED).join(', ')}${more}.`;
  return { code: 'file-skipped', message };
}

/** Reads the files of one call, and gathers what was left out of them. */
export class Reading {
  readonly notices: Notice[] = [];
  private readonly options: InputOptions;

  constructor(
    private readonly summarizer: Summarizer,
    private readonly folders: Folders,
    private readonly sources: Sources,
  ) {
    this.options = {
      encoding: sources.encoding,
      field: sources.field,
      limits: summarizer.limits,
      admit: (path) => folders.holds(path),
      onSkip: (paths) => this.notices.push(skipped(paths)),
      onNotice: (notice) => this.notices.push(notice),
    };
  }

  /** As chunks, Markdown files keep their marks. */
  async documents({ chunks = false } = {}): Promise<DocumentInput[]> {
    const { documents, files, reader } = this.sources;
    if (!documents && !files) {
      throw new SumwrightError('empty-input', 'Give texts in "documents", or paths in "files".');
    }
    if (!files?.length) return documents ?? [];
    const options = { ...this.options, reader, chunks };
    const read = await readInputs(this.summarizer.runtime, this.find(files), options);
    return [...(documents ?? []), ...read.documents];
  }

  seen(files: readonly string[]) {
    return readSeen(this.summarizer.runtime, this.find(files), this.options);
  }

  private find(files: readonly string[]): string[] {
    return files.map((path) => this.folders.find(path));
  }
}
