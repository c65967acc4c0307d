/**
 * Sums each workspace's jest report, and those that the arguments name, into one closing line.
 * A skipped test counts as a failure, and so does a missing report.
 */
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { workspaces } from './workspaces.js';

type Report = Record<'numPassedTests' | 'numTotalTests' | 'numRuntimeErrorTestSuites', number>;

const reports = workspaces().map(({ folder }) => join(folder, '.jest-report.json'));
let passed = 0;
let failed = 0;
for (const path of [...reports, ...process.argv.slice(2)]) {
  if (!existsSync(path)) {
    console.error(`There is no report ${path}.`);
    failed++;
    continue;
  }
  const report = JSON.parse(readFileSync(path, 'utf8')) as Report;
  passed += report.numPassedTests;
  failed += report.numTotalTests - report.numPassedTests + report.numRuntimeErrorTestSuites;
}
console.log(`${passed} passed, ${failed} failed`);
process.exitCode = failed > 0 || passed === 0 ? 1 : 0;
