/** Prints the judge's precision and recall on the held-out documents of the folder `judge`. */
import { join } from 'node:path';
import { type Analysis, type Readability, Standing } from '@sumwright/core';
import { createSummarizer } from '@sumwright/summarizer';
import { datasetOf } from '../corpora.js';

interface Label {
  readonly document: number;
  readonly start: number;
  readonly end: number;
  readonly value: number;
}

/** What the judge's verdict on a sentence says to each kind of label. */
const ANSWERS: Record<string, (judged: Readability, sentence: number) => boolean> = {
  furniture: ({ furniture }, sentence) => furniture[sentence] >= 0.5,
  depends: ({ standing }, sentence) => standing[sentence] >= Standing.DEPENDS,
  opens: ({ standing }, sentence) => standing[sentence] === Standing.OPENS,
  frames: ({ framed }, sentence) => framed[sentence] === 1,
};

function labelOf({ sentences, tokens }: Analysis, labels: readonly Label[], sentence: number) {
  const middle =
    tokens.start[(sentences.firstToken[sentence] + sentences.firstToken[sentence + 1] - 1) >> 1];
  return labels.find(
    ({ document, start, end }) =>
      document === sentences.document[sentence] && start <= middle && middle < end,
  )?.value;
}

const percent = (part: number, whole: number) => `${((100 * part) / whole).toFixed(2)}%`;

const [data, part = 'held-out'] = process.argv.slice(2);
if (!data) throw new Error('Usage: node tools/models/dist/judge/score.js DATA [PART]');
const summarizer = await createSummarizer();
const judge = summarizer.runtime.graph.resolve('annotator', 'readability');
for (const [stage, answer] of Object.entries(ANSWERS)) {
  /** By label, then by answer. */
  const counts = [
    [0, 0],
    [0, 0],
  ];
  for await (const cluster of datasetOf(join(data, 'judge', `${stage}-${part}.jsonl`)).read()) {
    const { run } = await summarizer.engine.start({ ...summarizer.jobOf(cluster), language: 'en' });
    const judged = run.valueOf<Readability>(judge);
    for (let sentence = 0; sentence < run.analysis.sentences.count; sentence++) {
      const label = labelOf(run.analysis, cluster.labels?.[stage] as Label[], sentence);
      if (label !== undefined) counts[label][+answer(judged, sentence)]++;
    }
  }
  const [[passed, wrong], [missed, found]] = counts;
  console.log(
    `${stage}: precision ${percent(found, found + wrong)}, recall ${percent(found, found + missed)} of ${found + missed}; ` +
      `yes to ${percent(wrong, wrong + passed)} of ${wrong + passed} others`,
  );
}
