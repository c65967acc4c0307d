import { defineAnnotator, need, type Stories, z } from '@sumwright/core';
import { validate } from '@sumwright/core/runtime';
import { needCommunities } from './communities.js';
import { merged, type PairJudge } from './merge.js';

const threshold = z
  .number()
  .min(0)
  .max(1)
  .default(0.5)
  .describe('Groups join from this chance that they are one story.');

export const storyModel = defineAnnotator({
  name: 'story-model',
  description: 'Joins the communities of documents that a fitted model takes for one story.',
  options: { stage: z.string().default('stories'), threshold },
  adjustable: ['threshold'],
  needs: { communities: needCommunities() },
  trainable: ({ stage }) => ({
    stage,
    from: 'labels',
    learner: { use: 'trees', loss: 'logistic', trees: 120, leaves: 12, learningRate: 0.08, l2: 5 },
    shipped: { use: 'shipped-model', recipe: 'stories' },
  }),
  /** The labels name each document's story. Groups are joined as they say, and each pair is an example. */
  examples({ analysis, labels, options, needs }) {
    const schema = z.array(z.union([z.string(), z.number()])).length(analysis.documents.length);
    const storyOf = validate(
      schema,
      labels,
      `The labels of "${options.stage}" must name each document's story`,
    );
    const table: Record<string, number[]> = {};
    const targets: number[] = [];
    const truth: PairJudge = (columns, pairs, groups) => {
      const labelOf = (group: number) => storyOf[groups[group].members[0]];
      const same = pairs.map(({ one, other }) => Number(labelOf(one) === labelOf(other)));
      for (const [name, values] of Object.entries(columns))
        table[name] = (table[name] ?? []).concat(values);
      for (const target of same) targets.push(target);
      return same.map((target, at) => target * (1 + pairs[at].similarity));
    };
    merged(analysis, needs.communities, truth, 0.5);
    return { table, targets };
  },
  annotate({ analysis, options, fitted, needs }): Stories {
    const groups = merged(
      analysis,
      needs.communities,
      (table) => fitted.predict(table),
      options.threshold,
    );
    const storyOf = new Int32Array(analysis.documents.length);
    groups
      .map((members) => ({ members, first: members.reduce((a, b) => Math.min(a, b), Infinity) }))
      .sort((a, b) => a.first - b.first)
      .forEach(({ members }, story) => members.forEach((document) => (storyOf[document] = story)));
    return { count: groups.length, storyOf };
  },
});

export const stories = defineAnnotator({
  name: 'stories',
  description: 'Which documents tell one story.',
  options: { threshold },
  needs: (options) => ({
    english: need.when('english', need.annotator<Stories>(storyModel.name, options)),
    other: need.when(
      'foreign',
      need.annotator<Stories>(storyModel.name, { ...options, stage: 'stories-any-language' }),
    ),
  }),
  annotate: ({ needs }) => needs.english ?? needs.other,
});
