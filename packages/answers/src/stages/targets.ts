import type { Analysis, Evidence, Truth } from '@sumwright/core';
import type { Cues } from '../cues/cues.js';
import { type Columns, columnOf } from '../cues/columns.js';

/** The target of a sentence that the answer rests on, but that does not hold it. */
const EVIDENCE = 0.6;

/** As answers are compared: small letters, no punctuation and no articles, between spaces. */
const plain = (text: string) =>
  (text.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? [])
    .filter((word) => word !== 'a' && word !== 'an' && word !== 'the')
    .map((word) => ` ${word}`)
    .join('');

/** Gives a function that lists the sentences of a document in which a text stands, or part of it. */
function finderIn({ documents, firstSentence, sentences, tokens }: Analysis, document: number) {
  const first = firstSentence[document];
  const owners: number[] = [];
  let whole = '';
  for (let at = first; at < firstSentence[document + 1]; at++) {
    const [start, end] = [sentences.firstToken[at], sentences.firstToken[at + 1] - 1];
    whole += plain(documents[document].text.slice(tokens.start[start], tokens.end[end]));
    while (owners.length < whole.length) owners.push(at);
  }
  whole += ' ';
  return (text: string): number[] => {
    const sought = `${plain(text)} `;
    const found = new Set<number>();
    if (sought === ' ') return [];
    for (let at = whole.indexOf(sought); at >= 0; at = whole.indexOf(sought, at + 1)) {
      for (const owner of owners.slice(at, at + sought.length - 1)) found.add(owner);
    }
    return [...found];
  };
}

/**
 * For each sentence, 1 if it holds an answer. Where evidence is given, only its documents count,
 * because "1969" may stand anywhere.
 */
export function targetsOf(
  analysis: Analysis,
  answers: readonly string[],
  evidence: readonly Evidence[],
): Float32Array {
  const targets = new Float32Array(analysis.sentences.count);
  if (answers.length === 0) return targets;
  analysis.documents.forEach(({ id }, document) => {
    const own = evidence.filter((piece) => piece.document === id);
    if (evidence.length > 0 && own.length === 0) return;
    const find = finderIn(analysis, document);
    const quoted = new Set(own.flatMap(({ text }) => (text ? find(text) : [])));
    for (const sentence of quoted) targets[sentence] = EVIDENCE;
    for (const sentence of answers.flatMap(find)) {
      if (quoted.size === 0 || quoted.has(sentence)) targets[sentence] = 1;
    }
  });
  return targets;
}

/** A row whose answer stands nowhere in the shortlist is mislabelled or hopeless, and teaches nothing. */
export function examplesOf(
  { matches, shortlist }: Cues,
  table: Columns,
  { answers, evidence }: Pick<Truth, 'answers' | 'evidence'>,
) {
  const all = targetsOf(matches.analysis, answers, evidence);
  const targets = columnOf(shortlist.sentences, (sentence) => all[sentence]);
  return targets.some((target) => target > 0) ? { table, targets } : undefined;
}
