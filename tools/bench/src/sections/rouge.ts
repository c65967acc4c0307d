import { timeBoth } from '@sumwright/rouge/live';
import { type Measurement, skipped } from '../bench.js';
import { atLeast, ratio, seconds } from '../figures.js';

const heading = 'rouge on the 600 published summaries of DUC 2004, with identical output';

export const rouge: Measurement = ({ settings: { data, rougeScript }, scratch }) => {
  if (!data || !rougeScript) return skipped(heading, 'DATA and --rouge-script');
  const { flags, theirs, ours } = timeBoth(rougeScript, data, scratch);
  if (theirs.output !== ours.output) throw new Error('The script printed other figures.');
  const gain = theirs.seconds / ours.seconds;
  const rows = [
    ['ROUGE-1.5.5.pl', seconds(1000 * theirs.seconds), '', ''],
    ['sumwright rouge', seconds(1000 * ours.seconds), ratio(gain), atLeast(gain, 20)],
  ];
  return [{ heading, table: { head: [flags, 'wall time, s', 'times as fast', 'target'], rows } }];
};
