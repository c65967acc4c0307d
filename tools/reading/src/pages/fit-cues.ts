import type { Learner } from '@sumwright/core';
import { type Box, cuesOf, type CueWeights } from '@sumwright/formats/fit';
import type { Example } from './examples.js';
import { countsOf } from './shingles.js';

/** A name that fewer sites use says more about those sites than about pages. */
const FEWEST_SITES = 8;

/** Blocks with the same cues and label, which are many in a menu, as one row. */
function rowsOf({ outline, labels, weights }: Example) {
  const { ofBox, ofLine } = cuesOf(outline);
  const above = (box?: Box): string[] => (box ? [...above(box.parent), ...ofBox[box.id]] : []);
  const rows = new Map<string, { cues: string[]; label: boolean; weight: number }>();
  outline.lines.forEach(({ box }, at) => {
    const cues = [...above(box), ...ofLine[at]];
    const key = `${labels[at]} ${cues.join()}`;
    const weight = weights[at] + (rows.get(key)?.weight ?? 0);
    rows.set(key, { cues, label: labels[at], weight });
  });
  return [...rows.values()];
}

/** Gives a function that fits the cues' weights on the pages that pass a test. */
export function cueFitter(examples: readonly Example[], logistic: Learner) {
  const rows = examples.flatMap((example) => rowsOf(example).map((row) => ({ ...row, example })));
  const sites = new Map<string, Set<string>>();
  for (const { cues, example } of rows) {
    for (const cue of cues) sites.set(cue, (sites.get(cue) ?? new Set()).add(example.site));
  }
  const names = [...sites]
    .filter(([, { size }]) => size >= FEWEST_SITES)
    .map(([cue]) => cue)
    .sort();

  return async (isUsed: (example: Example) => boolean): Promise<CueWeights> => {
    const used = rows.filter(({ example }) => isUsed(example));
    const entries = new Map(
      names.map((name) => [name, { rows: [] as number[], values: [] as number[] }]),
    );
    used.forEach(({ cues }, row) => {
      for (const [cue, count] of countsOf(cues)) {
        entries.get(cue)?.rows.push(row);
        entries.get(cue)?.values.push(count);
      }
    });
    const columns = Array.from(entries, ([name, { rows, values }]) => ({
      name,
      rows: Int32Array.from(rows),
      values: Float32Array.from(values),
    }));
    const { bias, weights } = (await logistic.fit({
      table: { rowCount: used.length, columns },
      targets: Float64Array.from(used, ({ label }) => Number(label)),
      weights: Float64Array.from(used, ({ weight }) => weight),
      groups: new Int32Array(used.length),
    })) as { bias: number; weights: Float32Array };
    return new Map([['bias', bias], ...names.map((name, at) => [name, weights[at]] as const)]);
  };
}
