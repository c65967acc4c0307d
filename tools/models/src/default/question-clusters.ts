import {
  hashString,
  listAt,
  project,
  stemIndexOf,
  unitsOf,
  WordClass,
} from '@sumwright/core/runtime';
import { createRandom, randomInteger, shuffle } from '@sumwright/numerics';
import type { ClusterEntry } from '@sumwright/summarizer';
import { type Read, textsOf } from '../corpora.js';

/** A word is a detail while at most this share of the sentences, or three of them, hold it. */
const DETAIL_SHARE = 0.05;
const LEAST_DETAILS = 3;
const MOST_DETAILS = 4;

/**
 * Makes a pointed question of a cluster. DUC's own queries ask for a cluster's whole topic, so they
 * never show that a question can matter more than the main event. The query is a few words of one
 * sentence of a reference, and each reference keeps the sentences that share its details.
 */
export function asQuestion(cluster: ClusterEntry, read: Read): ClusterEntry | undefined {
  const random = createRandom(hashString(cluster.id));
  const source = read(textsOf(cluster.documents));
  const references = read(textsOf(cluster.references ?? []));
  const { tokens, words, sentences } = references;
  const mostHolders = Math.max(3, DETAIL_SHARE * source.sentences.count);
  const holders = project(references, source, 'stem').map((stem) =>
    stem < 0 ? 0 : listAt(stemIndexOf(source).sentencesOf, stem).length,
  );
  const holdersOf = (word: number) => holders[words.stem[word]];
  const isDetail = (word: number) => holdersOf(word) > 0 && holdersOf(word) <= mostHolders;
  const wordsOf = (sentence: number) =>
    [
      ...new Set(
        tokens.word.subarray(sentences.firstToken[sentence], sentences.firstToken[sentence + 1]),
      ),
    ].filter((word) => words.class[word] === WordClass.CONTENT);

  const all = unitsOf(references, 'sentence');
  const answer = shuffle([...all.ids], random).find(
    (sentence) => wordsOf(sentence).filter(isDetail).length >= LEAST_DETAILS,
  );
  if (answer === undefined) return undefined;
  const shuffled = shuffle(wordsOf(answer), random);
  const details = shuffled.filter(isDetail).slice(0, 1 + randomInteger(random, MOST_DETAILS));
  // People also name the story's subject, and use words that the documents do not.
  const others = shuffled.filter((word) => !isDetail(word)).slice(0, randomInteger(random, 3));

  const answers = references.documents.map((): string[] => []);
  for (const sentence of all.ids) {
    const own = listAt(stemIndexOf(references).stemsOf, sentence);
    const shared = details.filter((word) => own.includes(words.stem[word])).length;
    if (2 * shared > details.length)
      answers[sentences.document[sentence]].push(all.label(sentence));
  }
  return {
    ...cluster,
    id: `${cluster.id}-part`,
    query: [...details, ...others].map((word) => words.text[word]).join(' and '),
    references: answers
      .filter((found) => found.length > 0)
      .map((found) => ({ text: found.join('\n\n') })),
  };
}
