/** Usage: npm run syntax:score -- DATA. Scores and times the shipped parser and tagger. */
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
} from '@sumwright/core/runtime';
import { createSummarizer } from '@sumwright/summarizer';
import { entityAccuracy, parseAccuracy } from './accuracy.js';
import { costRatio } from './cost.js';
import { labelledCorpora } from './fitters.js';

async function main([data]: readonly string[]): Promise<void> {
  if (!data) throw new SumwrightError('invalid-option', 'Usage: npm run syntax:score -- DATA');
  const { runtime } = await createSummarizer({ recipe: 'prob' });
  async function annotate<Value>(refs: readonly Ref[], analysis: Analysis): Promise<Value[]> {
    const nodes = refs.map((ref) => runtime.graph.resolve('annotator', ref));
    await runtime.load(reachable(nodes));
    const run = new Run(runtime, new ClusterCache(analysis), NO_REQUEST, new Map());
    return nodes.map((node) => run.valueOf<Value>(node));
  }
  const corpora = labelledCorpora(data, runtime);
  const [treebank, names] = [await corpora.treebank('dev'), await corpora.names('dev')];
  const [parse] = await annotate<Parse>([{ use: 'parse', labels: true }], treebank.analysis);
  const [types] = await annotate<Uint8Array>(['entities'], names.analysis);
  const scores = {
    ...parseAccuracy(treebank, parse),
    ...entityAccuracy(names, types),
  };
  for (const [name, share] of Object.entries(scores)) {
    console.log(`${name}\t${(100 * share).toFixed(1)}`);
  }
  const ratio = await costRatio(data, await runtime.open('normalizer', 'wink'), annotate);
  console.log(`times wink-nlp\t${ratio.toFixed(1)}`);
}

main(process.argv.slice(2)).catch((error: unknown) => {
  console.error(messageOf(error));
  process.exitCode = 2;
});
