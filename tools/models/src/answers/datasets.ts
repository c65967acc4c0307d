import { join } from 'node:path';
import type { Dataset } from '@sumwright/experiments';
import {
  isKeptFromRanker,
  oneIn,
  type Question,
  questionSets,
  type QuestionSets,
  questionsIn,
} from './questions.js';
import { topicSets, type TopicSets } from './topics.js';
import {
  asKeywords,
  onOnePassage,
  onOtherTopics,
  typedLoosely,
  withoutAnswer,
} from './variants.js';

/** Rows with one label, if their stage reads one. */
interface Part {
  readonly name: string;
  readonly rows: readonly Question[];
  readonly label?: boolean;
  readonly weight?: number;
  readonly thinning?: number;
}

interface Sets {
  readonly questions: QuestionSets;
  readonly topics: TopicSets;
  /** Queries of both kinds, with their label and no real documents. */
  readonly queries: readonly Question[];
}

const WEIGHTS: Partial<Record<string, number>> = {
  hotpot: 2,
  squad: 0.6,
  covid: 0.7,
  'own-words': 1.5,
};
/** Chosen by cross-validation, so that an answer that is there is seldom called missing. */
const FOUND_WEIGHTS: typeof WEIGHTS = { nq: 2.75, selqa: 1.3, squad: 0.4, 'own-words': 3 };
const isAnswered = ({ answers = [] }: Question) => answers.length > 0;
const some = (rows: readonly Question[], count: number) => rows.filter(oneIn(count, String(count)));

const answered = ({ questions }: Sets, isKept: boolean): Part[] =>
  Object.entries(questions).map(([name, all]) => {
    const rows = all.filter((row) => isAnswered(row) && isKeptFromRanker(row) === isKept);
    const short = some(rows, 7).filter(
      ({ documents }) => documents.length > 1 && name !== 'hotpot',
    );
    return { name, rows: [...rows, ...short.map(onOnePassage)], weight: WEIGHTS[name] };
  });

function found(sets: Sets): Part[] {
  const { nq, selqa, 'own-words': ownWords } = sets.questions;
  const kept = [...nq, ...selqa].filter(isKeptFromRanker);
  const removed = kept.flatMap(withoutAnswer);
  const topics = Object.values(sets.topics).flat();
  const { duc, news } = sets.topics;
  const keywords = some([...kept, ...ownWords.filter(isKeptFromRanker).filter(isAnswered)], 3);
  const absent = (name: string, rows: Question[], weight = 1) => ({
    name,
    rows,
    label: false,
    weight,
  });
  return [
    ...answered(sets, true).map((part) => ({ ...part, weight: FOUND_WEIGHTS[part.name] })),
    { name: 'keywords', rows: keywords.flatMap(asKeywords) },
    { name: 'topics', rows: topics, weight: 1.5 },
    absent('answer-removed', removed),
    absent('one-other-passage', some(removed, 5).map(onOnePassage), 3),
    absent('other-topics', onOtherTopics(some(kept, 2))),
    absent('other-broad-topics', [...onOtherTopics(duc), ...onOtherTopics(news)]),
    absent('other-keywords', onOtherTopics(keywords.flatMap(asKeywords))),
    absent(
      'own-words-absent',
      ownWords.filter((row) => !isAnswered(row)),
    ),
    absent('own-words-elsewhere', onOtherTopics(some(ownWords, 5)), 0.7),
  ];
}

function pointed({ questions, topics, queries }: Sets): Part[] {
  // The documents matter only to keywords, and reading them is most of the work.
  const bare = (rows: readonly Question[]) =>
    rows.map((row) =>
      row.query.split(' ').length > 6 ? { ...row, documents: queries[0].documents } : row,
    );
  const both = (rows: readonly Question[]) => bare([...rows, ...some(rows, 2).map(typedLoosely)]);
  const { 'own-words': ownWords, ...others } = questions;
  const asked = Object.values(others).flatMap((rows) => some(rows, 3));
  const own = [...new Map(ownWords.map((row) => [row.id, row])).values()];
  const written = (label: boolean) =>
    both(queries.filter(({ labels }) => labels?.['query-pointed'] === label));
  return [
    { name: 'questions', rows: bare(asked), weight: 0.7 },
    { name: 'own-words', rows: both(own) },
    { name: 'keywords', rows: [...some(questions.nq, 9), ...own].flatMap(asKeywords), weight: 0.5 },
    { name: 'written-pointed', rows: written(true), weight: 3 },
    { name: 'written-broad', rows: written(false), label: false, weight: 3 },
    ...Object.entries(topics).map(([name, rows]) => {
      const weight = name === 'duc' || name === 'own-topics' ? 2 : 0.7;
      return { name, rows: both(rows), label: false, weight };
    }),
  ];
}

const PARTS: Record<string, (sets: Sets) => Part[]> = {
  'answer-ranker': (sets) => answered(sets, false).map((part) => ({ ...part, thinning: 2 })),
  answers: (sets) => answered(sets, true),
  'query-pointed': pointed,
  'answer-found': found,
};

async function setsIn(data: string): Promise<Sets> {
  const queries = await questionsIn(join(data, 'more-questions', 'queries.jsonl'));
  return { questions: await questionSets(data), topics: await topicSets(data), queries };
}

/** The rows are kept from stage to stage, and with them their analyses. */
export async function answersDatasets(data: string) {
  const sets = await setsIn(data);
  return (stage: string): Dataset[] => {
    const [name, suffix] = stage.split(/(-any-language)/);
    return PARTS[name](sets).map(({ rows, label = true, ...dataset }) => ({
      ...dataset,
      // Without vectors or wording there is less to learn, and half of the rows teach it.
      read: () =>
        (suffix ? rows.filter(oneIn(2, suffix)) : rows).map((row) => ({
          ...row,
          labels: { [stage]: label },
        })),
    }));
  };
}
