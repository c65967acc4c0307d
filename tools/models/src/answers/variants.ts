/** Rows made from other rows: shorter, or with the answer taken away. */
import type { Document } from '@sumwright/core';
import type { Question } from './questions.js';

const plain = (text: string) => text.toLowerCase().replace(/[^\p{L}\p{N}]+/gu, ' ');

function bears({ answers = [], evidence = [] }: Question, { id, title = '', text }: Document) {
  const whole = ` ${plain(`${title} ${text}`)} `;
  return (
    evidence.some(({ document }) => document === id) ||
    answers.some((answer) => whole.includes(` ${plain(answer).trim()} `))
  );
}

const unanswered = (row: Question, documents: readonly Document[]): Question[] =>
  documents.length > 0 ? [{ ...row, documents, answers: [], evidence: [] }] : [];

/** What a retriever gives when the answer is not in its index. */
export const withoutAnswer = (row: Question) =>
  unanswered(
    row,
    row.documents.filter((document) => !bears(row, document)),
  );

/** Each query with the documents of a row far from its own. */
export const onOtherTopics = (rows: readonly Question[]) =>
  rows.flatMap((row, at) => {
    const { documents } = rows[(at + Math.floor(rows.length * 0.37)) % rows.length];
    return documents === row.documents ? [] : unanswered(row, documents);
  });

/** Only the passage with the answer or, if there is none, the first. It loses its title. */
export function onOnePassage(row: Question): Question {
  const own = row.documents.filter((document) => bears(row, document));
  const evidence = own.filter(({ id }) => row.evidence?.some(({ document }) => document === id));
  const [{ title, ...passage }] = [...evidence, ...own, ...row.documents];
  return { ...row, documents: [row.query.length % 2 === 0 ? passage : { ...passage, title }] };
}

/** As people type into a search box. */
export const typedLoosely = (row: Question): Question => ({
  ...row,
  query: row.query.toLowerCase().replace(/[?.]\s*$/, ''),
});

const SMALL_WORDS =
  /\b(?:wh(?:at|o|en|ere|ich|y)|how|many|much|is|are|was|were|do|does|did|can|will|i|my|we|you|the|an?|of|in|to|for|on|it|if|there)\b|[?.,]/gi;

/** The question's telling words alone, if they are few. */
export function asKeywords(row: Question): Question[] {
  const words = row.query.replace(SMALL_WORDS, ' ').trim().toLowerCase().split(/\s+/);
  return words.length >= 2 && words.length <= 5 ? [{ ...row, query: words.join(' ') }] : [];
}
