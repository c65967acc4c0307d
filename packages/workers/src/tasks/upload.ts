import { checkLimit, type Document, type Notice } from '@sumwright/core/runtime';
import { readBytes } from '@sumwright/formats';
import type { Summarizer } from '@sumwright/summarizer';
import { checkJsonSize } from './json-size.js';
import type { Upload } from './requests.js';

/** What became of one uploaded file. */
export interface FileReport {
  readonly name: string;
  /** The ids of its documents. */
  readonly documents: readonly string[];
  readonly notices: readonly Notice[];
}

export interface ReadUpload {
  readonly documents: readonly Document[];
  readonly files: readonly FileReport[];
}

export async function readUpload(
  { runtime, limits }: Summarizer,
  { files, ...options }: Upload,
): Promise<ReadUpload> {
  const read: Document[][] = [];
  const reports: FileReport[] = [];
  let size = 0;
  for (const file of files) {
    const notices: Notice[] = [];
    const onNotice = (notice: Notice) => notices.push(notice);
    const documents = await readBytes(runtime, file, { ...options, limits, onNotice });
    size = documents.reduce((sum, { text }) => sum + text.length, size);
    checkLimit(limits, 'text', size, 'The input');
    read.push(documents);
    reports.push({ name: file.name, documents: documents.map(({ id }) => id), notices });
  }
  checkJsonSize(read, 'The upload, once read,');
  return { documents: read.flat(), files: reports };
}
