/** Usage: npm run syntax:score -- DATA. Scores the shipped parser and tagger on the dev files. */
import {
  type Analysis,
  ClusterCache,
  messageOf,
  NO_REQUEST,
  type Parse,
  reachable,
  type Ref,
  Run,
  SumwrightError,
} from '@sumwright/core';
import { createSummarizer } from '@sumwright/summarizer';
import { entityAccuracy, parseAccuracy } from './accuracy.js';
import { labelledCorpora } from './fitters.js';

async function main([data]: readonly string[]): Promise<void> {
  if (!data) throw new SumwrightError('invalid-option', 'Usage: npm run syntax:score -- DATA');
  const { runtime } = await createSummarizer({ recipe: 'prob' });
  async function annotate<Value>(ref: Ref, analysis: Analysis): Promise<Value> {
    const node = runtime.graph.resolve('annotator', ref);
    await runtime.load(reachable([node]));
    return new Run(runtime, new ClusterCache(analysis), NO_REQUEST, new Map()).valueOf(node);
  }
  const corpora = labelledCorpora(data, runtime);
  const [treebank, names] = [await corpora.treebank('dev'), await corpora.names('dev')];
  const parse = await annotate<Parse>({ use: 'parse', labels: true }, treebank.analysis);
  const scores = {
    ...parseAccuracy(treebank, parse),
    ...entityAccuracy(names, await annotate('entities', names.analysis)),
  };
  for (const [name, share] of Object.entries(scores))
    console.log(`${name}\t${(100 * share).toFixed(1)}`);
}

main(process.argv.slice(2)).catch((error: unknown) => {
  console.error(messageOf(error));
  process.exitCode = 2;
});
