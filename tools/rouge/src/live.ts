import { execFileSync } from 'node:child_process';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { runRougeScript } from '@sumwright/evaluation/script';
import { type Check, duc2004, linesOf } from './data.js';
import { layOut } from './layout.js';
import { randomCase } from './random-cases.js';

const TIMED_FLAGS = '-n 4 -m -w 1.2 -2 4 -u -r 1000 -a';
const COMMAND = fileURLToPath(new URL('../../../node_modules/.bin/sumwright', import.meta.url));

const stdoutOf = (program: string, args: string[]) =>
  execFileSync(program, args, { encoding: 'utf8', stdio: 'pipe', maxBuffer: Infinity });

const runScript = (script: string, args: string[]) =>
  stdoutOf('perl', [script, '-e', join(dirname(script), 'data'), ...args]);

/** Runs the script and our command on random summaries and flags. */
export function randomCheck(script: string, data: string, scratch: string, total: number): Check {
  const vocabulary = linesOf(join(data, 'rouge/stems.tsv.gz')).map((line) => line.split('\t')[0]);
  const mismatches: string[] = [];
  for (let seed = 0; seed < total; seed++) {
    const args = randomCase(seed, vocabulary, scratch);
    const [theirs, ours] = [runScript(script, args), runRougeScript(args).output];
    if (theirs === ours) continue;
    const lines = ours.split('\n');
    const at = theirs.split('\n').findIndex((line, index) => line !== lines[index]);
    mismatches.push(`seed ${seed}, ${args.join(' ')}\n  ${theirs.split('\n')[at]}\n  ${lines[at]}`);
  }
  return { name: 'random runs, byte for byte', total, mismatches };
}

/** Times both, as whole processes, on the 600 published summaries of DUC 2004. */
export function timeBoth(script: string, data: string, scratch: string) {
  const args = [...TIMED_FLAGS.split(' '), layOut(scratch, duc2004(data)).config];
  const timed = (run: () => string) => {
    const start = performance.now();
    return { output: run(), seconds: (performance.now() - start) / 1000 };
  };
  const theirs = timed(() => runScript(script, args));
  const ours = timed(() => stdoutOf(process.execPath, [COMMAND, 'rouge', ...args]));
  return { flags: TIMED_FLAGS, theirs, ours };
}

export function timedCheck(script: string, data: string, scratch: string): Check {
  const { theirs, ours } = timeBoth(script, data, scratch);
  const times = `${theirs.seconds.toFixed(1)} s against our ${ours.seconds.toFixed(2)} s`;
  return {
    name: `timed run (${times}, ${(theirs.seconds / ours.seconds).toFixed(0)} times as fast)`,
    total: 1,
    mismatches: theirs.output === ours.output ? [] : [TIMED_FLAGS],
  };
}
