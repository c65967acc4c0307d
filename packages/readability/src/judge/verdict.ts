import {
  type Analysis,
  defineAnnotator,
  IntList,
  invert,
  listAt,
  refSchema,
  need,
  validate,
  z,
} from '@sumwright/core/runtime';
import { ListsBuilder, type Rows } from './rows.js';

/** Each gives its value to the rows that lie in `[start, end)` of the document at that index. */
const labelsSchema = z.array(
  z.object({
    document: z.int().min(0),
    start: z.int(),
    end: z.int(),
    value: z.number().min(0).max(1),
  }),
);

interface Example {
  readonly features: Int32Array;
  readonly target: number;
}

interface Weights {
  readonly bias: number;
  /** The size of one step of `weights`. */
  readonly step: number;
  readonly weights: Int8Array;
}

/** One of the judge's questions. */
export const verdict = defineAnnotator({
  name: 'verdict',
  description: 'The chance of a yes for each row of hashed features, by logistic regression.',
  options: {
    stage: z
      .string()
      .default('furniture')
      .describe('The name of its labels, and of its part of the model file.'),
    rows: refSchema.default('prose-features').describe('The annotator that gives the rows.'),
    bits: z.int().min(8).max(22).default(15).describe('The table of weights has 2 to this power.'),
    l2: z.number().positive().default(1).describe('Penalty on squared weights.'),
  },
  trainable: ({ stage }) => ({
    stage,
    from: 'labels',
    shipped: { use: 'shipped-model', recipe: 'judge' },
  }),
  needs: ({ rows, l2 }) => ({
    rows: need.annotator<Rows>(rows),
    learner: need.when('training', need.learner('logistic', { l2, tolerance: 1e-3 })),
  }),
  examples({ analysis, labels, options, needs: { rows } }): Example[] {
    const targets = tokenTargets(
      analysis,
      validate(labelsSchema, labels, `The labels "${options.stage}"`),
    );
    const examples: Example[] = [];
    rows.forEachBlock((block) =>
      block.tokens.forEach((token, row) => {
        if (targets[token] >= 0)
          examples.push({ features: listAt(block, row), target: targets[token] });
      }),
    );
    return examples;
  },
  async fit({ examples, weights: shares, options: { bits }, needs }): Promise<Weights> {
    const all = examples.flat();
    const slots = new ListsBuilder();
    for (const { features } of all) {
      for (const hash of features) slots.items.push(hash >>> (32 - bits));
      slots.end();
    }
    const holders = invert(slots.build(), 2 ** bits);
    const ones = new Float32Array(holders.items.length).fill(1);
    const columns = Array.from({ length: 2 ** bits }, (_, slot) => {
      const rows = listAt(holders, slot);
      return { name: String(slot), rows, values: ones.subarray(0, rows.length) };
    });
    const { bias, weights } = (await needs.learner?.fit({
      table: { rowCount: all.length, columns },
      targets: Float64Array.from(all, ({ target }) => target),
      weights: new Float64Array(examples.flatMap((own, at) => own.map(() => shares[at]))),
      groups: new Int32Array(all.length),
    })) as { bias: number; weights: Float32Array };
    const step = weights.reduce((most, weight) => Math.max(most, Math.abs(weight)), 1e-6) / 127;
    return { bias, step, weights: Int8Array.from(weights, (weight) => Math.round(weight / step)) };
  },
  annotate({ fitted, options: { bits }, needs: { rows } }): Float32Array {
    const { bias, step, weights } = fitted.parameters as Weights;
    const sums = new IntList();
    rows.forEachBlock(({ offsets, items }) => {
      for (let row = 1; row < offsets.length; row++) {
        let sum = 0;
        for (let at = offsets[row - 1]; at < offsets[row]; at++)
          sum += weights[items[at] >>> (32 - bits)];
        sums.push(sum);
      }
    });
    return new Float32Array(sums.length).map(
      (_, row) => 1 / (1 + Math.exp(-bias - step * sums.at(row))),
    );
  },
});

/** -1 for a token without a label. */
function tokenTargets(
  { tokens, sentences, firstSentence }: Analysis,
  labels: z.output<typeof labelsSchema>,
) {
  const targets = new Float32Array(tokens.count).fill(-1);
  let token = 0;
  for (const { document, start, end, value } of labels.toSorted(
    (a, b) => a.document - b.document || a.start - b.start,
  )) {
    const next = sentences.firstToken[firstSentence[document + 1]];
    token = Math.max(token, sentences.firstToken[firstSentence[document]]);
    for (; token < next && tokens.start[token] < end; token++) {
      if (tokens.start[token] >= start) targets[token] = value;
    }
  }
  return targets;
}
