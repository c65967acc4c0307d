import { join } from 'node:path';
import { unitsOf } from '@sumwright/core';
import { descendingOrder } from '@sumwright/numerics';
import { ducPath, englishReader, genericDuc, type Read } from '../corpora.js';
import { isHeldOutMeeting } from '../default/held-out.js';
import { type Question, questionsIn } from './questions.js';

/** The commonest words of a few articles stand for what someone would call their topic. */
function named(row: Question, read: Read, at: number): Question {
  const documents = row.documents.slice(0, 2 + (at % 7));
  const { counts, content, label } = unitsOf(read(documents.map(({ text }) => text)), 'word');
  const words = Array.from(
    descendingOrder(counts).filter((id) => content[id] === 1),
    label,
  );
  const query = words.slice(at % 2, (at % 2) + 1 + (at % 3)).join(' ');
  return { id: row.id, query, documents };
}

/** Broad queries, each with documents that tell of it. */
export async function topicSets(data: string) {
  const read = await englishReader();
  const duc = await questionsIn(ducPath(data, 'duc2006'), ({ id }) => id < 'D0626');
  const news: Question[] = [];
  for (const dataset of genericDuc(data)) {
    for await (const row of dataset.read()) news.push(named(row as Question, read, news.length));
  }
  const clusters = (name: string) => join(data, 'clusters', `${name}.jsonl.gz`);
  return {
    // A topic is its title and then some questions, and each of these is a query by itself.
    duc: duc.flatMap((row) => {
      const [title, ...parts] = row.query.split(/(?<=[a-z][.?]) (?=[A-Z])/);
      const queries = [row.query, title.replace(/\.$/, ''), parts.join(' '), ...parts.slice(0, 1)];
      return [...new Set(queries)].filter(Boolean).map((query) => ({ ...row, query }));
    }),
    news,
    squality: await questionsIn(clusters('squality-train')),
    qmsum: await questionsIn(clusters('qmsum-val'), ({ id }) => !isHeldOutMeeting(id)),
    'own-topics': await questionsIn(join(data, 'more-questions', 'own-topics.jsonl')),
  };
}

export type TopicSets = Awaited<ReturnType<typeof topicSets>>;
