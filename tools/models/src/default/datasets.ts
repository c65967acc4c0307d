import { join } from 'node:path';
import type { Dataset } from '@sumwright/experiments';
import type { ChainedCluster } from '@sumwright/formats';
import type { ClusterEntry } from '@sumwright/summarizer';
import { datasetOf, englishReader, genericDuc, newsPairs, queryDuc } from '../corpora.js';
import { asUpdate } from './update-clusters.js';

/** The CNN articles that the trees learn single documents from: one in sixteen. */
export const isTrainingArticle = (id: string): boolean => id.startsWith('cnn-') && id.endsWith('0');

/** QMSum's meetings that are kept for measuring. Those of one project team stay together. */
export const isHeldOutMeeting = (id: string): boolean =>
  /^qmsum-(?:IS1006|TS3009|Bro|covid_6|education_1[08])/.test(id);

type Derive = (
  cluster: ChainedCluster,
) => Promise<ClusterEntry | undefined> | ClusterEntry | undefined;

function derived(base: Dataset, name: string, derive: Derive): Dataset {
  return {
    name: `${base.name}, ${name}`,
    async *read() {
      for await (const cluster of base.read()) {
        const made = await derive(cluster as ChainedCluster);
        if (made) yield made;
      }
    },
  };
}

/** A question about the whole text is no question: its answer is a plain summary. */
const ABOUT_THE_WHOLE =
  /\b(?:plot of the story|whole meeting|general discussion|summarize the meeting)\b/i;

const withoutQuery: Derive = ({ query, ...cluster }) =>
  ABOUT_THE_WHOLE.test(query ?? '') ? cluster : undefined;

const singleArticles = (data: string): Dataset => ({
  name: 'cnn',
  async *read() {
    for await (const { id, article, abstract } of newsPairs(data)) {
      if (isTrainingArticle(id))
        yield { id, documents: [article], references: [{ text: abstract }] };
    }
  },
});

/** What `default` learns from: news clusters, updates made of them, and texts of other kinds. */
export function defaultDatasets(data: string): Dataset[] {
  const path = (name: string) => join(data, 'clusters', `${name}.jsonl.gz`);
  const reader = englishReader();
  const news = [...genericDuc(data), queryDuc(data)];
  const updates = news.map((set) =>
    derived(set, 'split by date', async (cluster) => asUpdate(cluster, await reader)),
  );
  const long = [
    datasetOf(path('squality-train')),
    datasetOf(path('qmsum-val'), ({ id }) => !isHeldOutMeeting(id)),
  ];
  const others = [
    datasetOf(path('allsides'), ({ id }) => id.includes('train')),
    singleArticles(data),
    ...long,
    ...long.map((set) => derived(set, 'without the query', withoutQuery)),
  ];
  // There are ten times as many of the others, and most have one reference only.
  return [
    ...news,
    ...updates.map((set) => ({ ...set, weight: 0.5, thinning: 3 })),
    ...others.map((set) => ({ ...set, weight: 0.25, thinning: 5 })),
  ];
}
