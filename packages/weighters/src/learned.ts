import {
  alignColumns,
  type Analysis,
  type Column,
  convert,
  defineWeighter,
  denseValues,
  type Features,
  need,
  refSchema,
  type Stage,
  type Table,
  takeRows,
  UNITS,
  type Units,
  unitsOf,
  weightsAs,
  z,
} from '@sumwright/core';

/** The one path by which every fitted weighter trains and predicts. */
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
      .describe('An annotator that lists the units to weigh, ascending. Others weigh 0.'),
    shift: refSchema.optional().describe('A weighter to add to the log-odds of each prediction.'),
  },
  adjustable: ['shift'],
  unit: ({ unit }) => unit,
  needs: ({ unit, features, learner, target, rows, shift }) => ({
    shift: shift === undefined ? [] : [need.weighter(shift)],
    features: features.map((feature) => need.feature(feature)),
    learner: need.learner(learner),
    target: need.when('references', need.target(target)),
    rows: need.annotator<Int32Array>(rows, rows === 'content-units' ? { unit } : undefined),
  }),
  examples({ analysis, units, needs: { features, rows, target } }) {
    const labels = target ? weightsAs(analysis, target, units.unit) : [];
    return {
      table: tableOf(analysis, units, features, rows),
      targets: new Float64Array(rows).map((id) => labels[id]),
    };
  },
  weigh({ analysis, units, stage, needs: { features, rows, learner, shift } }) {
    const { columns, parameters } = stage as Stage;
    const table = alignColumns(tableOf(analysis, units, features, rows), columns);
    const weights = new Float64Array(units.count);
    learner.predict({ table, parameters }).forEach((score, row) => (weights[rows[row]] = score));
    for (const added of shift) {
      const logOdds = weightsAs(analysis, added, units.unit);
      for (const id of rows)
        weights[id] /= weights[id] + (1 - weights[id]) * Math.exp(-logOdds[id]);
    }
    return weights;
  },
});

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
