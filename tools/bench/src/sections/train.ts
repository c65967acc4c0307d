import { type Measurement, ownPath, skipped } from '../bench.js';
import { atMost, megabytes, seconds } from '../figures.js';
import { MB } from '../text/corpus.js';

const heading = 'Training default on all its data';

export const train: Measurement = (bench) => {
  const { data } = bench.settings;
  if (!data) return skipped(heading, 'DATA');
  const fitter = ownPath('../models/dist/index.js');
  const { time, memory } = bench.node([fitter, data, 'default', '--out', bench.scratch]);
  const rows = [
    ['time, s', seconds(time), atMost(time / 1000, 300)],
    ['peak MB', megabytes(memory), atMost(memory / MB, 2048)],
  ];
  return [{ heading, table: { head: ['', 'measured', 'target'], rows } }];
};
