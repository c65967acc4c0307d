import { join } from 'node:path';
import { type Cluster, type Document, hashString } from '@sumwright/core/runtime';
import { asProse, blocksOf } from '@sumwright/summarizer';
import { datasetOf } from '../corpora.js';

/** A row with a query. */
export interface Question extends Cluster {
  readonly query: string;
  readonly documents: readonly Document[];
}

export async function questionsIn(path: string, keep?: (row: Cluster) => boolean) {
  // Rows that share their list of documents have it read only once.
  const shared = new Map<string, readonly Document[]>();
  const rows: Question[] = [];
  for await (const row of datasetOf(path, keep).read()) {
    const own = row.documents as readonly Document[];
    const key = own.map(({ id, text }) => `${id} ${text.length}`).join();
    const documents = shared.get(key) ?? own;
    shared.set(key, documents);
    rows.push({ ...row, query: row.query ?? '', documents });
  }
  return rows;
}

/** The same for a row on every run, and unrelated between two purposes. */
export const oneIn = (count: number, purpose: string) => (row: Pick<Cluster, 'id'>) =>
  (hashString(purpose + row.id) >>> 4) % count === 0;

/** In characters, as text splitters cut them. */
const CHUNK = 900;

function chunksOf({ text }: Document): Document[] {
  const chunks = [''];
  for (const paragraph of text.split(/(?<=\n\n)/)) {
    const last = chunks[chunks.length - 1];
    const isInCode = last.split('```').length % 2 === 0;
    if (isInCode || last.length + paragraph.length <= CHUNK) chunks[chunks.length - 1] += paragraph;
    else chunks.push(paragraph);
  }
  return chunks.filter((chunk) => chunk !== '').map((text, at) => ({ id: String(at), text }));
}

/** Each question on a Markdown text as `compress` reads it, whole and in chunks. */
async function asCompressed(rows: readonly Question[]): Promise<Question[]> {
  const read = (documents: readonly Document[]) =>
    Promise.all(documents.map(async (document) => asProse(document, await blocksOf(document))));
  const views = new Map<Question['documents'], Document[][]>();
  for (const { documents } of rows) {
    if (views.has(documents)) continue;
    views.set(documents, [await read(documents), await read(documents.flatMap(chunksOf))]);
  }
  return rows.flatMap((row) =>
    (views.get(row.documents) ?? []).map((documents) => ({ ...row, documents })),
  );
}

/** The sets with answers. docs/questions.md gives the layout of the folder. */
export async function questionSets(data: string) {
  const [given, more] = ['questions', 'more-questions'].map(
    (folder) => (name: string) => questionsIn(join(data, folder, `${name}.jsonl`)),
  );
  const ownWords = await more('own-words');
  return {
    nq: await given('nq-train'),
    selqa: await given('selqa-train'),
    hotpot: [...(await given('hotpot-train')), ...(await more('hotpot'))],
    squad: await more('squad'),
    covid: await more('covid'),
    'own-words': [...ownWords, ...(await asCompressed(ownWords))],
  };
}

export type QuestionSets = Awaited<ReturnType<typeof questionSets>>;

/**
 * The later stages learn how far to trust the ranker, so they learn from a quarter of the questions
 * that it has not seen. Questions with one answer stay together.
 */
export const isKeptFromRanker = ({ id, evidence, answers }: Question) =>
  oneIn(4, 'ranker')({ id: evidence?.[0]?.text ?? answers?.[0] ?? id });
