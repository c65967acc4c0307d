/** Prints the judge's precision and recall on the held-out documents of the folder `judge`. */
import { join } from 'node:path';
import { type Analysis, type Quotations, type Readability, Standing } from '@sumwright/core';
import { createSummarizer } from '@sumwright/summarizer';
import { datasetOf } from '../corpora.js';

interface Label {
  readonly document: number;
  readonly start: number;
  readonly end: number;
  readonly value: number;
}

type Answer = (judged: Readability & Quotations, sentence: number) => boolean;

const isFurniture: Answer = ({ furniture }, sentence) => furniture[sentence] >= 0.5;
/** Half a quotation is unfit by the quotation marks, whatever the models say. */
const isRemoved: Answer = ({ standing, broken }, at) =>
  standing[at] === Standing.UNFIT && !broken[at];

/** What is asked, the stage and the part whose labels say what is right, and the judge's answer. */
const CHECKS: [string, string, string, Answer][] = [
  ['furniture', 'furniture', 'whole', isFurniture],
  ['removed', 'furniture', 'whole', isRemoved],
  ['furniture', 'furniture', 'held-out', isFurniture],
  ['depends', 'depends', 'held-out', ({ standing }, at) => standing[at] >= Standing.DEPENDS],
  ['opens', 'opens', 'held-out', ({ standing }, at) => standing[at] === Standing.OPENS],
];

function labelOf({ sentences, tokens }: Analysis, labels: readonly Label[], sentence: number) {
  const middle =
    tokens.start[(sentences.firstToken[sentence] + sentences.firstToken[sentence + 1] - 1) >> 1];
  return labels.find(
    ({ document, start, end }) =>
      document === sentences.document[sentence] && start <= middle && middle < end,
  )?.value;
}

const percent = (part: number, whole: number) => `${((100 * part) / whole).toFixed(2)}%`;

const [data] = process.argv.slice(2);
if (!data) throw new Error('Usage: npm run judge:score -- DATA');
const summarizer = await createSummarizer();
const judge = summarizer.runtime.graph.resolve('annotator', 'readability');
const quotations = summarizer.runtime.graph.resolve('annotator', 'quotations');
for (const [name, stage, part, answer] of CHECKS) {
  /** By label, then by answer. */
  const counts = [
    [0, 0],
    [0, 0],
  ];
  for await (const cluster of datasetOf(join(data, 'judge', `${stage}-${part}.jsonl`)).read()) {
    const { run } = await summarizer.engine.start({ ...summarizer.jobOf(cluster), language: 'en' });
    const judged = { ...run.valueOf<Readability>(judge), ...run.valueOf<Quotations>(quotations) };
    for (let sentence = 0; sentence < run.analysis.sentences.count; sentence++) {
      const label = labelOf(run.analysis, cluster.labels?.[stage] as Label[], sentence);
      if (label !== undefined) counts[label][+answer(judged, sentence)]++;
    }
  }
  const [[passed, wrong], [missed, found]] = counts;
  console.log(
    `${name}, ${part}: precision ${percent(found, found + wrong)}, recall ${percent(found, found + missed)} of ${found + missed}; ` +
      `yes to ${percent(wrong, wrong + passed)} of ${wrong + passed} others`,
  );
}
