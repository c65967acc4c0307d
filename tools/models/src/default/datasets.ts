import { createRequire } from 'node:module';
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
import { asUpdate, during, type Period } from './update-clusters.js';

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

/** A topic as a reader would follow it: ten documents, then eight, then seven. */
const [OPENING, ...UPDATES]: Period[] = [
  [0, 0.4],
  [0.4, 0.72],
  [0.72, 1],
];

const instalmentsOf = (topics: Dataset) => [
  derived('the earliest documents', (cluster) => ({
    ...cluster,
    documents: during(cluster, OPENING),
  }))(topics),
  ...UPDATES.map((period, at) =>
    derived(`update ${at + 1}`, (cluster, read) => asUpdate(cluster, read, period))(topics),
  ),
];

/** Text that was pulled out of a PDF or a crawl often has lost its headings and paragraphs. */
const withoutStructure: Derive = (cluster) => ({
  ...cluster,
  documents: cluster.documents.map(({ id, text, blocks = [] }) => ({
    id,
    text: blocks
      .filter(({ kind }) => kind === 'paragraph')
      .map(({ start, end }) => text.slice(start, end))
      .join(' '),
  })),
});

/** Reviews that come with their authors. */
const signed: Derive = (cluster) => ({
  ...cluster,
  documents: cluster.documents.map((review) => ({ ...review, speaker: `Reviewer${review.id}` })),
});

/** Model-written threads, meetings and notes: the public sets hardly show that outcomes matter. */
const OUTCOMES = join(
  createRequire(import.meta.url).resolve('@sumwright/models/package.json'),
  '../data/default/outcomes.jsonl',
);

const counted = (sets: readonly Dataset[], weight: number, thinning: number) =>
  sets.map((set) => ({ ...set, weight, thinning }));

/**
 * What each stage of `default` learns from. DUC counts most: the other sets are larger, and most
 * of their clusters have one reference only.
 */
export function defaultDatasets(data: string, stage: string): Dataset[] {
  const path = (name: string) => join(data, 'clusters', `${name}.jsonl.gz`);
  const more = (name: string, ids = /./) =>
    datasetOf(join(data, 'clusters-more', `${name}-train.jsonl`), ({ id }) => ids.test(id));
  const [generic, topics] = [genericDuc(data), queryDuc(data)];
  const openings = datasetOf(path('allsides'), ({ id }) => /-train-\d*[02468]$/.test(id));
  const articles = singleArticles(data);
  const timelines = { ...datasetOf(join(data, 'timeline17', 'train.jsonl')), name: 'timeline17' };
  const stories = datasetOf(path('squality-train'));
  const meetings = datasetOf(path('qmsum-val'), ({ id }) => !isHeldOutMeeting(id));
  const plots = derived('without the query', withoutQuery)(stories);
  const splitByDate = derived('split by date', asUpdate);
  const papers = [
    more('plos', /[0-3]$/),
    derived('without structure', withoutStructure)(more('plos', /[2-9]$/)),
    more('acl', /^acl-(?:body|whole.*[0-3]$)/),
  ];
  const [proposals, minutes] = [more('proposals'), more('meetings')];
  const threads = [more('mail'), more('mail-plain')];
  const reviews = [more('amazon'), derived('signed', signed)(more('amazon'))];
  const opinions = more('opinosis');
  // A leaf needs many rows, and these are few, so they are given several times.
  const outcomes = Array<Dataset>(4).fill(datasetOf(OUTCOMES));
  const [opening, ...updates] = instalmentsOf(topics);

  if (stage === 'habits') return [...generic, topics];
  if (stage === 'promise') {
    return [
      ...counted([...generic, ...reviews, opinions], 1, 2),
      ...counted(outcomes, 4, 1),
      ...counted([topics], 0.4, 3),
      ...counted([timelines], 0.8, 3),
      ...counted([openings, articles, ...threads], 0.7, 2),
      ...counted([...papers, proposals], 0.4, 3),
      ...counted([plots, minutes], 0.15, 6),
    ];
  }
  if (stage === 'plain') {
    return [
      ...counted([...generic, topics], 1, 2),
      ...counted([...generic.slice(1).map(splitByDate), ...updates], 0.5, 4),
      ...counted([timelines], 1, 3),
      ...counted([openings, articles, ...threads], 0.3, 4),
      ...counted([...reviews, ...outcomes], 0.8, 2),
      ...counted([...papers, proposals, minutes, plots, opinions], 0.25, 5),
    ];
  }
  const asked = generic.map(derived('with a made topic', withTopicQuery));
  const questioned = generic.slice(1).map(derived('with a made question', asQuestion));
  if (stage === 'query-promise') {
    return [
      ...counted([topics, opening], 1.5, 2),
      ...counted([...asked.slice(1), ...questioned], 0.7, 4),
      ...counted([stories, meetings], 0.2, 8),
    ];
  }
  if (stage === 'query') {
    const third = derived('a third of the documents', everyThirdDocument)(topics);
    return [
      ...counted([topics, third, opening, ...updates], 1.5, 2),
      ...counted([...asked, timelines], 0.8, 3),
      ...counted(asked.slice(1).map(splitByDate), 0.6, 4),
      ...counted([stories], 0.2, 8),
      ...counted([meetings], 0.6, 6),
      ...counted(questioned, 0.5, 10),
    ];
  }
  // In other languages, the same stages serve every request.
  return [
    ...counted([...generic, topics], 1, 4),
    ...counted(updates, 1, 6),
    ...counted([openings, papers[0], threads[0], reviews[0]], 0.3, 12),
    ...counted([derived('with a made question', asQuestion)(openings)], 0.3, 12),
  ];
}
