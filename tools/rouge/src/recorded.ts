import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { type RougeScores, rougeStem } from '@sumwright/evaluation';
import { runRougeScript } from '@sumwright/evaluation/script';
import { type Check, duc2004, linesOf, rowsOf } from './data.js';
import { layOut } from './layout.js';

interface Recorded<Scores = RougeScores> {
  readonly flags: string;
  readonly system: string;
  readonly scores: Scores;
}
type Averages = Record<string, Record<string, Record<'average' | 'low' | 'high', number>>>;

const run = (flags: string, config: string) => runRougeScript([...flags.split(' '), config]).output;
const five = (value: number) => value.toFixed(5);

const itemLines = (system: string, id: string, scores: RougeScores) =>
  Object.entries(scores).map(
    ([measure, { recall, precision, f }]) =>
      `${system} ${measure} Eval ${id}.${system} R:${five(recall)} P:${five(precision)} F:${five(f)}`,
  );

const averageLines = ({ system, scores }: Recorded<Averages>) =>
  Object.entries(scores).flatMap(([measure, parts]) =>
    Object.entries(parts).map(
      ([part, { average, low, high }]) =>
        `${system} ${measure} Average_${part[0].toUpperCase()}: ${five(average)} (95%-conf.int. ${five(low)} - ${five(high)})`,
    ),
  );

function stems(data: string): Check {
  const lines = linesOf(join(data, 'rouge/stems.tsv.gz'));
  const mismatches = lines.filter((line) => rougeStem(line.split('\t')[0]) !== line.split('\t')[1]);
  return { name: 'stems', total: lines.length, mismatches };
}

function openCases(data: string, scratch: string): Check {
  type Case = Recorded & { id: string; peer: string; references: string[] };
  const cases = rowsOf<Case>(join(data, 'rouge/open-cases.jsonl.gz'));
  const wrong = cases.filter(({ flags, peer, references, scores }) => {
    const { config } = layOut(scratch, [{ id: '1', summaries: [['X', peer]], references }]);
    const output = run(flags, config);
    return !itemLines('X', '1', scores).every((line) => output.includes(line));
  });
  return { name: 'open cases', total: cases.length, mismatches: wrong.map(({ id }) => id) };
}

function example(data: string): Check {
  const before = process.cwd();
  process.chdir(join(data, 'rouge/example'));
  const output = run(readFileSync('flags.txt', 'utf8').trim(), 'config.xml');
  const same = output === readFileSync('expected.txt', 'utf8');
  process.chdir(before);
  return { name: 'example, byte for byte', total: 1, mismatches: same ? [] : [output] };
}

function peers(data: string, scratch: string): Check {
  const items = duc2004(data);
  const { config } = layOut(scratch, items);
  const ids = new Map(items.map(({ cluster, id }) => [cluster, id]));
  const expected = [
    ...rowsOf<Recorded & { cluster: string }>(join(data, 'rouge/duc2004-scores.jsonl.gz')).map(
      (row) => ({ ...row, lines: itemLines(row.system, ids.get(row.cluster) ?? '', row.scores) }),
    ),
    ...rowsOf<Recorded<Averages>>(join(data, 'rouge/duc2004-averages.jsonl')).map((row) => ({
      ...row,
      lines: averageLines(row),
    })),
  ];
  const allFlags = [...new Set(expected.map(({ flags }) => flags))];
  const printed = new Map(
    allFlags.map((flags) => [flags, new Set(run(flags, config).split('\n'))]),
  );
  return {
    name: 'DUC 2004 lines',
    total: expected.flatMap(({ lines }) => lines).length,
    mismatches: expected.flatMap(({ flags, lines }) =>
      lines.filter((line) => !printed.get(flags)?.has(line)),
    ),
  };
}

/** Compares with the script's recorded output. DUC is licensed, so the folder may lack it. */
export function* recordedChecks(data: string, scratch: string): Generator<Check> {
  yield stems(data);
  yield openCases(data, scratch);
  yield example(data);
  if (existsSync(join(data, 'duc/duc2004-peers.jsonl'))) yield peers(data, scratch);
  else console.error(`No DUC 2004 in ${join(data, 'duc')}: its recorded scores are not checked.`);
}
