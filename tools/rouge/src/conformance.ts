import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { parseArgs } from 'node:util';
import type { Check } from './data.js';
import { randomCheck, timedCheck } from './live.js';
import { recordedChecks } from './recorded.js';

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { script: { type: 'string' }, runs: { type: 'string' }, time: { type: 'boolean' } },
});
if (positionals.length !== 1) {
  console.error(
    'Usage: npm run rouge:conformance -- DATA [--script ROUGE-1.5.5.pl [--runs N] [--time]]',
  );
  process.exit(2);
}

function report({ name, total, mismatches }: Check): void {
  console.log(`${name}: ${total - mismatches.length} of ${total} match`);
  for (const mismatch of mismatches.slice(0, 10)) console.log(`  ${mismatch}`);
  if (mismatches.length > 0) process.exitCode = 1;
}

const data = resolve(positionals[0]);
const scratch = mkdtempSync(join(tmpdir(), 'rouge-'));
try {
  for (const check of recordedChecks(data, scratch)) report(check);
  if (values.script) report(randomCheck(values.script, data, scratch, Number(values.runs ?? 200)));
  if (values.script && values.time) report(timedCheck(values.script, data, scratch));
} finally {
  rmSync(scratch, { recursive: true });
}
