import {
  type Analysis,
  type Column,
  convert,
  defineWeighter,
  denseValues,
  type Features,
  need,
  type Ref,
  refSchema,
  type Table,
  takeRows,
  type Unit,
  UNITS,
  type Units,
  unitsOf,
  weightsAs,
  z,
} from '@sumwright/core/runtime';

/** Features, a learner and a target: the weighter of REGSUM, OGI and `default` alike. */
export const learned = defineWeighter({
  name: 'learned',
  description: "A fitted model's prediction from features.",
  options: {
    stage: z.string().default('main').describe('The name of its part of the model file.'),
    unit: z.enum(UNITS).default('word'),
    features: z.array(refSchema).min(1),
    learner: refSchema.default('logistic'),
    target: refSchema.default('in-any-reference'),
    neutral: z.boolean().default(false).describe('Learns as if no cluster had a query.'),
    rows: refSchema
      .default('content-units')
      .describe('An annotator that lists the units to weigh, ascending.'),
    rest: refSchema.optional().describe('A weighter for the other units, which else weigh 0.'),
    shift: refSchema.optional().describe('A weighter to add to the log-odds of each prediction.'),
  },
  adjustable: ['shift', 'rest', 'neutral'],
  unit: ({ unit }) => unit,
  trainable: ({ stage, learner, neutral }) => ({ stage, learner, withoutQuery: neutral }),
  needs: ({ shift, rest, ...own }) => ({
    rest: rest === undefined ? [] : [need.when('prediction', need.weighter(rest))],
    shift: (shift === undefined ? [] : [shift]).map((ref) =>
      need.when('prediction', {
        ...need.weighter(ref),
        offers: {
          corrects: { ...own, use: 'learned' },
          ...(own.unit === 'ngram' && { rows: rowsOf(own) }),
        },
      }),
    ),
    features: own.features.map((feature) => need.feature(feature)),
    target: need.when('training', need.target(own.target)),
    rows: need.annotator<Int32Array>(rowsOf(own)),
  }),
  examples({ analysis, units, needs: { features, rows, target } }) {
    const labels = target ? weightsAs(analysis, target, units.unit) : [];
    return {
      table: tableOf(analysis, units, features, rows),
      targets: new Float64Array(rows).map((id) => labels[id]),
    };
  },
  weigh({ analysis, units, fitted, needs: { features, rows, rest, shift } }) {
    const weights = new Float64Array(units.count);
    if (rest[0]) weights.set(weightsAs(analysis, rest[0], units.unit));
    const scores = fitted.predict(tableOf(analysis, units, features, rows));
    scores.forEach((score, row) => (weights[rows[row]] = score));
    const [added] = shift;
    if (!added) return weights;
    const logOdds = weightsAs(analysis, added, units.unit);
    for (const id of rows) weights[id] /= weights[id] + (1 - weights[id]) * Math.exp(-logOdds[id]);
    return weights;
  },
});

const rowsOf = ({ rows, unit }: { rows: Ref; unit: Unit }): Ref =>
  rows === 'content-units' ? { use: rows, unit } : rows;

/** A feature of another unit joins by its mean over the unit's tokens. */
function tableOf(
  analysis: Analysis,
  units: Units,
  features: readonly Features[],
  rows: Int32Array,
) {
  const columns = features.flatMap(({ unit, columns }) => {
    if (unit === units.unit) return columns;
    return columns.map((column): Column => {
      const own = denseValues(column, unitsOf(analysis, unit).count);
      const values = new Float32Array(convert(analysis, own, unit, units.unit));
      return { name: column.name, values };
    });
  });
  return takeRows({ rowCount: units.count, columns }, rows) satisfies Table;
}
