import {
  defineAnnotator,
  documentDays,
  type Link,
  Relation,
  type Relations,
} from '@sumwright/core/runtime';
import { latestWord } from './latest/latest-word.js';
import { needPairModels, pairModelIn } from './model/pair-model.js';
import { neighbourFinder } from './neighbours.js';
import { memoized } from './memoized.js';

export const relations = defineAnnotator({
  name: 'relations',
  description: 'Which sentences tell the same news, and which change or deny it.',
  needs: needPairModels(),
  annotate({ analysis, needs }): Relations {
    const model = pairModelIn(needs);
    const days = documentDays(analysis.documents);
    const neighboursOf = neighbourFinder(analysis, days);
    const known = new Map<number, readonly number[]>();

    function linkBetween(sentence: number, other: number): Link {
      const key = Math.min(sentence, other) * analysis.sentences.count + Math.max(sentence, other);
      const chances =
        known.get(key) ??
        model.compare(model.statementOf(sentence), model.statementOf(other)).chances;
      known.set(key, chances);
      return {
        sentence: other,
        relation: chances.indexOf(Math.max(...chances)),
        same: chances[Relation.SAME],
        conflict: chances[Relation.CHANGED] + chances[Relation.OPPOSITE],
      };
    }

    const linksOf = memoized((sentence) =>
      neighboursOf(sentence).map((other) => linkBetween(sentence, other)),
    );
    return {
      linksOf,
      linkBetween,
      ...latestWord({ analysis, days, model, neighboursOf, linkBetween }),
    };
  },
});
