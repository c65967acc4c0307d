import { evaluate, foldsOf, train } from '@sumwright/experiments';
import { mean, wilcoxonSignedRank } from '@sumwright/numerics';
import type { ClusterEntry, Summarizer } from '@sumwright/summarizer';
import { percent, significance, type Table } from '../table.js';
import { ducScoring, isTrainingTopic, RECALL } from './scoring.js';

const FOLDS = 5;
const SEED = 1;
const FEATURES = ['question-kind', 'cue-ngrams', 'connectives'];

/** Each topic's recall, with a re-ranker that was fitted on the other folds. */
async function heldOutRecalls(summarizer: Summarizer, folds: readonly ClusterEntry[][]) {
  const recalls: number[] = [];
  for (const fold of folds) {
    const rest = {
      name: 'other folds',
      read: () => folds.filter((other) => other !== fold).flat(),
    };
    const model = await train(summarizer, [rest], { stage: 'query' });
    const summarizers = [await summarizer.with({ model })];
    const { systems } = await evaluate(fold, { ...ducScoring(250), summarizers });
    recalls.push(...systems[0].perCluster[RECALL].map(Number));
  }
  return recalls;
}

/** The paper's future work (section 5), each as one more feature of the re-ranker. */
export const furtherFeatures: Table = {
  name: 'ogi-features',
  async compute(data) {
    const folds = foldsOf((await data.duc('duc2006')).filter(isTrainingTopic), FOLDS, SEED);
    const [summarizer] = await data.recipes(['ogi-query']);
    const base = await heldOutRecalls(summarizer, folds);
    const rows = [['ogi-query', percent(mean(base)), '']];
    for (const feature of FEATURES) {
      const variant = await summarizer.with({ set: [`weighter.second.features+=${feature}`] });
      const recalls = await heldOutRecalls(variant, folds);
      const { p } = wilcoxonSignedRank(recalls, base);
      rows.push([`with ${feature}`, percent(mean(recalls)), significance(p)]);
    }
    return {
      heading: `OGI's future work, by ${FOLDS}-fold cross-validation on D0601 to D0625: recall in %`,
      table: { head: ['system', 'ROUGE-2', 'against ogi-query'], rows },
    };
  },
};
