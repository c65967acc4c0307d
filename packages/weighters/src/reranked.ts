import {
  defineWeighter,
  nameOf,
  need,
  optionsOf,
  type Ref,
  refSchema,
  weightsAs,
  z,
} from '@sumwright/core/runtime';
import { softmax, SOFTMAX_COLUMN } from './softmax.js';

const withOption = (ref: Ref, option: object): Ref => ({
  use: nameOf(ref),
  ...optionsOf(ref),
  ...option,
});

const secondSchema = z.looseObject({
  use: z.string(),
  features: z.array(refSchema),
  learner: refSchema.default('prank'),
});

/** Tells the second ranker of the first, so that a recipe names the first only once. */
function buildingOn(first: Ref, second: z.output<typeof secondSchema>, weight?: number): Ref {
  const isScore = (feature: Ref) => nameOf(feature) === softmax.name;
  const features = second.features.map((feature) =>
    isScore(feature) ? withOption(feature, { weighter: first }) : feature,
  );
  const learner =
    weight !== undefined && features.some(isScore)
      ? withOption(second.learner, { fixed: { [`${softmax.name}/${SOFTMAX_COLUMN}`]: weight } })
      : second.learner;
  return { ...second, features, learner };
}

/** Fisher and Roark 2008, section 2.2.2. */
export const reranked = defineWeighter({
  name: 'reranked',
  description: 'A first ranking of sentences and, for a query, a second that builds on its scores.',
  unit: 'sentence',
  options: {
    first: refSchema.default('lexrank'),
    second: secondSchema
      .optional()
      .describe('A learned weighter. Its feature softmax reads the first.'),
    weight: z.number().optional().describe("Fixes the learner's weight for that feature."),
  },
  needs: ({ first, second, weight }) => ({
    first: need.weighter(first),
    second: second ? [need.when('query', need.weighter(buildingOn(first, second, weight)))] : [],
  }),
  weigh: ({ analysis, needs }) => weightsAs(analysis, needs.second[0] ?? needs.first, 'sentence'),
});
