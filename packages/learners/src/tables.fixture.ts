import { decodePack, encodePack, z } from '@sumwright/core/runtime';

export const tableOf = (columns) => ({
  rowCount: Object.values(columns)[0].length,
  columns: Object.entries(columns).map(([name, values]) => ({
    name,
    values: Float32Array.from(values),
  })),
});

export const toSparse = ({ rowCount, columns }) => ({
  rowCount,
  columns: columns.map(({ name, values }) => ({
    name,
    values: values.filter((value) => value !== 0),
    rows: Int32Array.from(values.keys()).filter((row) => values[row] !== 0),
  })),
});

/** Fits a learner, and passes its parameters through a model file's encoding. */
export async function fit(learner, table, targets, { weights, groups, ...given } = {}) {
  const options = z.strictObject(learner.options).parse(given);
  const fitted = await learner.fit({
    table,
    targets: Float64Array.from(targets),
    weights: weights && Float64Array.from(weights),
    groups: Int32Array.from(groups ?? targets.map(() => 0)),
    options,
  });
  const parameters = decodePack(encodePack(fitted), 'test');
  const predict = (rows = table) => [...learner.predict({ table: rows, parameters, options })];
  return { parameters, predict };
}

export const near = (values, digits = 3) => values.map((value) => expect.closeTo(value, digits));
