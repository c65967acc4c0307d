import { countWords } from '@sumwright/core';
import { type ClusterEntry, DEFAULT_WORDS, type SummaryOptions } from '@sumwright/summarizer';
import { closestReferences } from './references.js';
import type { Scoresheet } from './scoresheet.js';
import { openScoring, type ScoringOptions } from './summary-scoring.js';
import type { System } from './systems.js';
import { attempt, type Task } from './task.js';

/** The score that holds a summary's length before it is cut. */
export const LENGTH = 'words';

/** Rough figures for English news, used only to choose among references of several lengths. */
const WORDS_PER = { sentences: 25, chars: 1 / 6, tokens: 0.75 };

export const withDefaultBudget = (request: SummaryOptions): SummaryOptions =>
  (request.words ?? request.sentences ?? request.chars ?? request.tokens ?? request.ratio) ===
  undefined
    ? { ...request, words: DEFAULT_WORDS }
    : request;

function wordsAskedFor(request: SummaryOptions, { documents }: ClusterEntry): number {
  for (const unit of ['sentences', 'chars', 'tokens'] as const) {
    if (request[unit]) return request[unit] * WORDS_PER[unit];
  }
  if (!request.ratio) return request.words ?? DEFAULT_WORDS;
  const texts = documents.map((entry) => (typeof entry === 'string' ? entry : entry.text));
  return request.ratio * countWords(texts.join('\n'));
}

/** Scores summaries with metrics. `request` has its budget. */
export async function summaryTask(request: SummaryOptions, options: ScoringOptions): Promise<Task> {
  const against = await openScoring(options);

  async function textOf(system: System, cluster: ClusterEntry, sheet: Scoresheet) {
    if ('texts' in system) return system.texts.get(cluster.id);
    const summary = await attempt(sheet, { system: system.name, cluster: cluster.id }, () =>
      system.summarizer.summarizeCluster(cluster, request),
    );
    return summary?.text ?? '';
  }

  // Recall rewards length, so it is the headline only where texts are cut.
  const part = (request.words ?? request.chars) ? 'recall' : 'F';
  return {
    isHeadline: (score) =>
      score !== LENGTH && (!score.startsWith('ROUGE-') || score.endsWith(part)),
    async score(cluster, systems, sheet) {
      const references = closestReferences(
        cluster.references ?? [],
        wordsAskedFor(request, cluster),
      );
      const { score, notices } = against(references, request);
      for (const notice of notices) sheet.note(cluster.id, notice);
      for (const system of systems) {
        const text = await textOf(system, cluster, sheet);
        if (text === undefined) {
          const message = `"${system.name}" has no summary, so its means are over fewer clusters.`;
          sheet.note(cluster.id, { code: 'missing-summary', message }, system.name);
        } else {
          sheet.record(system.name, cluster.id, { ...score(text), [LENGTH]: countWords(text) });
        }
      }
    },
  };
}
