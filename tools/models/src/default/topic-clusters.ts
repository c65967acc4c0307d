import { documentCounts, hashString, rankContent, unitsOf } from '@sumwright/core/runtime';
import { createRandom, randomInteger, shuffle } from '@sumwright/numerics';
import type { ClusterEntry } from '@sumwright/summarizer';
import { type Read, textsOf } from '../corpora.js';

const SUBJECT_WORDS = 12;

/**
 * Gives a cluster a query for its whole topic, as an analyst would write one: a few of its
 * commonest words, and a few that a reference happens to use. Its references stay as they are.
 */
export function withTopicQuery(cluster: ClusterEntry, read: Read): ClusterEntry {
  const random = createRandom(hashString(cluster.id));
  const source = read(textsOf(cluster.documents));
  const words = unitsOf(source, 'word');
  const spread = documentCounts(source, words).map(
    (documents, word) => documents * words.counts[word],
  );
  const subject = Array.from(rankContent(words, spread).subarray(0, SUBJECT_WORDS), words.label);
  const { content, label } = unitsOf(read(textsOf(cluster.references ?? [])), 'word');
  const aspects = [...content.keys()].filter((word) => content[word]).map(label);
  const some = (list: string[], least: number, most: number) =>
    shuffle(list, random).slice(0, least + randomInteger(random, most - least + 1));
  return { ...cluster, query: [...some(subject, 2, 6), ...some(aspects, 3, 8)].join(' and ') };
}
