import { countWords, type Evidence, SumwrightError } from '@sumwright/core';
import type { ClusterEntry, SummaryOptions } from '@sumwright/summarizer';
import { LENGTH } from './summary-task.js';
import { attempt, type Task } from './task.js';

/** As SQuAD compares answers: in small letters, without punctuation or articles. */
const normalized = (text: string) =>
  ` ${text
    .toLowerCase()
    .replace(/[^\p{L}\p{N}\p{M}]+/gu, ' ')
    .replace(/(?<!\S)(?:a|an|the)(?!\S)/g, ' ')
    .replace(/ +/g, ' ')
    .trim()} `;

/** Whether a text holds any of the answers. */
export function keepsAnswer(text: string, answers: readonly string[]): boolean {
  const kept = normalized(text);
  return answers
    .map(normalized)
    .some((answer) => answer.trim() !== '' && kept.includes(answer.trim()));
}

interface Kept {
  readonly text: string;
  /** Outside systems name none. */
  readonly passages?: readonly { readonly document: string }[];
}

function scoresOf(
  { text, passages }: Kept,
  { documents, answers = [], evidence = [] }: ClusterEntry,
) {
  const holds = (piece: Evidence) =>
    piece.text === undefined
      ? passages?.some(({ document }) => document === piece.document)
      : keepsAnswer(text, [piece.text]);
  const judged = evidence.map(holds).filter((isKept) => isKept !== undefined);
  const all = documents.reduce(
    (sum, entry) => sum + countWords(typeof entry === 'string' ? entry : entry.text),
    0,
  );
  return {
    'answers kept': Number(keepsAnswer(text, answers)),
    ...(judged.length > 0 && { 'evidence recall': judged.filter(Boolean).length / judged.length }),
    'share removed': Math.max(1 - countWords(text) / (all || 1), 0),
    [LENGTH]: countWords(text),
  };
}

/** Scores what `compress` keeps, or an outside system's texts, against each row's answers. */
export function compressionTask(request: SummaryOptions): Task {
  const { words, sentences, chars, tokens, ratio, query, language, signal } = request;
  if (request.seen !== undefined) {
    throw new SumwrightError('invalid-option', 'The option "seen" is not for the task "compress".');
  }
  const options = { words, sentences, chars, tokens, ratio, query, language, signal };
  return {
    isHeadline: (score) => score !== LENGTH,
    async score(cluster, systems, sheet) {
      for (const system of systems) {
        const given = 'texts' in system ? system.texts.get(cluster.id) : '';
        if (given === undefined) continue;
        const kept =
          'summarizer' in system
            ? await attempt(sheet, { system: system.name, cluster: cluster.id }, () =>
                system.summarizer.compressCluster(cluster, options),
              )
            : undefined;
        sheet.record(
          system.name,
          cluster.id,
          scoresOf(
            kept ?? { text: given, ...('summarizer' in system && { passages: [] }) },
            cluster,
          ),
        );
      }
    },
  };
}
