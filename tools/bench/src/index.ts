import { mkdtempSync, rmSync } from 'node:fs';
import { availableParallelism, cpus, loadavg, tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { parseArgs } from 'node:util';
import { messageOf, SumwrightError, unknownName } from '@sumwright/core/runtime';
import { renderReport } from '@sumwright/experiments';
import { Bench, type Measurement, type Settings } from './bench.js';
import { batch } from './sections/batch.js';
import { browser } from './sections/browser.js';
import { commands } from './sections/commands.js';
import { growth } from './sections/growth.js';
import { http } from './sections/http.js';
import { library } from './sections/library.js';
import { limits } from './sections/limits.js';
import { load } from './sections/load.js';
import { mcp } from './sections/mcp.js';
import { peers } from './sections/peers.js';
import { questions } from './sections/questions.js';
import { readers } from './sections/readers.js';
import { rouge } from './sections/rouge.js';
import { train } from './sections/train.js';
import { generatedCorpus, realCorpus } from './text/corpus.js';

const SECTIONS = new Map<string, Measurement>(
  Object.entries({
    peers,
    questions,
    library,
    commands,
    batch,
    http,
    mcp,
    browser,
    growth,
    limits,
    readers,
    rouge,
    train,
    load,
  }),
);

/** These take minutes or need Chromium, and run only when named. */
const LONG = ['questions', 'browser', 'train', 'load'];

const USAGE =
  'Usage: npm run bench -- [DATA] [--only SECTION,...] [--cpu] [--python PATH] [--encoders PATH] [--rouge-script PATH] [--plot FILE]';

function parseCommandLine(): { names: string[]; settings: Settings } {
  const { values, positionals } = parseArgs({
    allowPositionals: true,
    options: {
      only: { type: 'string', multiple: true },
      cpu: { type: 'boolean' },
      python: { type: 'string' },
      encoders: { type: 'string' },
      'rouge-script': { type: 'string' },
      plot: { type: 'string' },
    },
  });
  if (positionals.length > 1) throw new SumwrightError('invalid-option', USAGE);
  const known = [...SECTIONS.keys()];
  const names =
    values.only?.flatMap((list) => list.split(',')) ?? known.filter((name) => !LONG.includes(name));
  for (const name of names) if (!SECTIONS.has(name)) throw unknownName('section', name, known);
  const { python, encoders, plot, 'rouge-script': rougeScript } = values;
  const data = positionals.length > 0 ? resolve(positionals[0]) : undefined;
  if (plot && !(data && names.some((name) => ['peers', 'questions'].includes(name)))) {
    throw new SumwrightError(
      'invalid-option',
      '--plot needs DATA and the section "peers" or "questions".',
    );
  }
  return {
    names,
    settings: { data, clock: values.cpu ? 'cpu' : 'wall', python, encoders, rougeScript, plot },
  };
}

async function main(): Promise<void> {
  const { names, settings } = parseCommandLine();
  const corpus = settings.data ? await realCorpus(settings.data) : generatedCorpus();
  console.log(
    `Measured on ${corpus.description}, in ${settings.clock === 'cpu' ? 'CPU' : 'wall'} time, ` +
      `with Node ${process.versions.node} on ${availableParallelism()} cores of ${cpus()[0].model}.`,
  );
  const bench = new Bench(settings, corpus, mkdtempSync(join(tmpdir(), 'sumwright-bench-')));
  try {
    for (const [name, measure] of SECTIONS) {
      if (!names.includes(name)) continue;
      console.error(`Measuring ${name}, under a load of ${loadavg()[0].toFixed(1)}`);
      const report = renderReport({ title: '', sections: await measure(bench) }, 'markdown');
      // docs/results.md holds the tables one level down, under "Speed".
      process.stdout.write(report.replace(/^# .*\n/, '').replace(/^## /gm, '### '));
    }
  } finally {
    rmSync(bench.scratch, { recursive: true, maxRetries: 3 });
  }
}

main().catch((error: unknown) => {
  console.error(messageOf(error));
  process.exitCode = 2;
});
