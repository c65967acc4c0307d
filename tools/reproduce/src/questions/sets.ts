import { join } from 'node:path';
import { loadClusters } from '@sumwright/formats';
import type { ClusterEntry, Document } from '@sumwright/summarizer';

/** The English sets, by their files' names. */
export const QUESTION_SETS = {
  nq: 'NQ',
  selqa: 'SelQA',
  hotpot: 'HotpotQA',
  'xquad-en': 'XQuAD en',
};

export interface Question extends ClusterEntry {
  /** Without the retriever's scores. */
  readonly documents: readonly Document[];
  /** The passages' words, by falling score. */
  readonly ranked: readonly string[];
}

/** The dev part of a set. */
export async function questionsOf(data: string, set: string): Promise<Question[]> {
  const rows = await loadClusters(join(data, 'questions', `${set}-dev.jsonl`));
  return rows.map((row) => ({
    ...row,
    documents: row.documents.map(({ score, ...document }) => document),
    ranked: row.documents
      .toSorted((a, b) => (b.score ?? 0) - (a.score ?? 0))
      .flatMap(({ text }) => text.split(/\s+/)),
  }));
}

/** What a retriever alone gives: its best passages, cut at the budget. */
export const topPassages = ({ ranked }: Question, words: number) =>
  ranked.slice(0, words).join(' ');
