import {
  defineWeighter,
  GLOBAL_SCORE_NAMES,
  GLOBAL_SCORES,
  needGlobalScores,
  z,
} from '@sumwright/core/runtime';

/** Hong and Nenkova 2014, section 6.1. It reads nothing of the cluster but its vocabulary. */
export const global = defineWeighter({
  name: 'global',
  description: 'How much news abstracts favour a word over their articles, whatever the story.',
  options: {
    score: z.enum(GLOBAL_SCORE_NAMES).default('kl-abstract'),
    unit: z.enum(['word', 'stem']).default('word'),
  },
  unit: ({ unit }) => unit,
  needs: { scores: needGlobalScores() },
  weigh({ units, options, needs: { scores } }) {
    const { find, abstract, article } = scores[options.unit];
    const score = GLOBAL_SCORES[options.score];
    return new Float64Array(units.count).map((_, id) => {
      const place = find(units.label(id));
      return score(abstract[place], article[place]);
    });
  },
});
