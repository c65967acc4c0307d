/**
 * Times one subject beside the floor. It has a process to itself, because a cache of words that
 * another subject had filled would flatter it.
 */
import { readFileSync } from 'node:fs';
import { timeOf } from '../clock.js';
import { openFloor } from '../floor.js';
import { openSubject } from '../subjects/open.js';
import type { WarmInputs, WarmJob, WarmResult } from '../warm-run.js';

/** Milliseconds. Only slow subjects reach it, and they spend little of their time compiling. */
const LONGEST_WARM_UP = 2000;

const { subject, clock, inputs } = JSON.parse(process.argv[2]) as WarmJob;
const { warmUp, sets } = JSON.parse(readFileSync(inputs, 'utf8')) as WarmInputs;
const floor = openFloor();
const { prepare, close } = await openSubject(subject);

const start = performance.now();
for (const texts of warmUp) {
  if (performance.now() - start < LONGEST_WARM_UP) await (await prepare(texts))();
}
warmUp.forEach(floor);

const results: WarmResult[] = [];
for (const clusters of sets) {
  const result: WarmResult = { time: 0, floor: 0, summaries: [] };
  for (const texts of clusters) {
    const work = await prepare(texts);
    result.floor += (await timeOf(clock, () => floor(texts))) / clusters.length;
    const time = await timeOf(clock, async () => result.summaries.push(await work()));
    result.time += time / clusters.length;
  }
  results.push(result);
}
close?.();
console.log(JSON.stringify(results));
