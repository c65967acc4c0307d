import { join } from 'node:path';
import type { Dataset } from '@sumwright/experiments';
import type { ChainedCluster } from '@sumwright/formats';
import type { ClusterEntry } from '@sumwright/summarizer';
import {
  datasetOf,
  englishReader,
  genericDuc,
  newsPairs,
  queryDuc,
  type Read,
} from '../corpora.js';
import { isHeldOutMeeting, isTrainingArticle } from './held-out.js';
import { asQuestion } from './question-clusters.js';
import { withTopicQuery } from './topic-clusters.js';
import { asUpdate } from './update-clusters.js';

type Derive = (cluster: ChainedCluster, read: Read) => ClusterEntry | undefined;

const derived =
  (name: string, derive: Derive) =>
  (base: Dataset): Dataset => ({
    name: `${base.name}, ${name}`,
    async *read() {
      const read = await englishReader();
      for await (const cluster of base.read()) {
        const made = derive(cluster as ChainedCluster, read);
        if (made) yield made;
      }
    },
  });

/** A question about the whole text is no question: its answer is a plain summary. */
const ABOUT_THE_WHOLE =
  /\b(?:plot of the story|whole meeting|general discussion|summarize the meeting)\b/i;

const withoutQuery: Derive = ({ query = '', ...cluster }) =>
  ABOUT_THE_WHOLE.test(query) ? cluster : undefined;

const singleArticles = (data: string): Dataset => ({
  name: 'cnn',
  async *read() {
    for await (const { id, article, abstract } of newsPairs(data)) {
      if (isTrainingArticle(id))
        yield { id, documents: [article], references: [{ text: abstract }] };
    }
  },
});

/** DUC 2006 has 25 documents to a topic, and most clusters that people ask about have fewer. */
const everyThirdDocument: Derive = (cluster) => ({
  ...cluster,
  documents: cluster.documents.filter((_, at) => at % 3 === 0),
});

const counted = (sets: readonly Dataset[], weight: number, thinning: number) =>
  sets.map((set) => ({ ...set, weight, thinning }));

/**
 * What each stage of `default` learns from. DUC counts most: the other sets are larger, and most
 * of their clusters have one reference only.
 */
export function defaultDatasets(data: string, stage: string): Dataset[] {
  const path = (name: string) => join(data, 'clusters', `${name}.jsonl.gz`);
  const [generic, topics] = [genericDuc(data), queryDuc(data)];
  const openings = (ids: RegExp) => datasetOf(path('allsides'), ({ id }) => ids.test(id));
  const articles = singleArticles(data);
  const short = [openings(/-train-\d+[02468]$/), articles];
  const stories = datasetOf(path('squality-train'));
  const meetings = datasetOf(path('qmsum-val'), ({ id }) => !isHeldOutMeeting(id));
  const splitByDate = derived('split by date', asUpdate);
  const unasked = [stories, meetings].map(derived('without the query', withoutQuery));
  const questions = (sets: Dataset[]) => sets.map(derived('with a made question', asQuestion));

  if (stage === 'habits') return [...generic, topics];
  if (stage === 'plain') {
    return [
      ...generic,
      topics,
      ...counted([...generic, topics].map(splitByDate), 0.5, 3),
      ...counted([openings(/-train-/)], 0.5, 3),
      ...counted([articles, ...unasked], 0.3, 4),
      // Taken without its queries, this is the only meeting data of any size.
      ...counted([meetings], 0.1, 8),
    ];
  }
  if (stage === 'query') {
    const asked = generic.map(derived('with a made topic', withTopicQuery));
    const real = [topics, derived('a third of the documents', everyThirdDocument)(topics)];
    return [
      ...counted([...real, splitByDate(topics)], 2, 1),
      ...counted(asked, 0.7, 3),
      ...counted(asked.map(splitByDate), 0.4, 4),
      ...counted([stories], 0.25, 8),
      ...counted([meetings], 0.7, 6),
      ...counted(questions([...generic, ...short]), 0.6, 10),
    ];
  }
  // One stage serves every request in other languages.
  return [
    ...counted([...generic, topics], 1, 4),
    ...counted([...generic, topics].map(splitByDate), 0.5, 6),
    ...counted([...short, ...unasked, meetings, ...questions(short)], 0.3, 12),
  ];
}
