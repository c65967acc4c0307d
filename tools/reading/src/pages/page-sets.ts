import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';

/** A line of `DATA/pages/SET.jsonl`. */
export interface LabelledPage {
  readonly id: string;
  readonly site: string;
  /** The gzipped page, relative to the set's file. */
  readonly file: string;
  /** Its article. */
  readonly text: string;
}

export function* pagesOf(data: string, set: string) {
  const folder = join(data, 'pages');
  for (const line of readFileSync(join(folder, `${set}.jsonl`), 'utf8')
    .trim()
    .split('\n')) {
    const page = JSON.parse(line) as LabelledPage;
    yield { ...page, bytes: gunzipSync(readFileSync(join(folder, page.file))) };
  }
}
