/** Refits the named files of models-en, or all of them: in place, or into the folder `--out`. */
import { writeFile } from 'node:fs/promises';
import { join, parse } from 'node:path';
import { parseArgs } from 'node:util';
import { messageOf, SumwrightError, unknownName } from '@sumwright/core/runtime';
import { dataPath } from '@sumwright/models-en';
import { afinn } from './afinn.js';
import { answersFitters } from './answers/fitters.js';
import { associations } from './associations.js';
import { background } from './background.js';
import { datasetOf, ducPath, genericDuc, queryDuc } from './corpora.js';
import { defaultDatasets } from './default/datasets.js';
import { ngramPriors } from './default/ngram-priors.js';
import type { Fitter } from './fitter.js';
import { globalScores } from './global-scores.js';
import { judgeFitters } from './judge/fitters.js';
import { recipeModel } from './recipe-model.js';
import { relationFitters } from './relation/fitters.js';
import { storiesFitters } from './stories/fitters.js';
import { syntaxFitters } from './syntax/fitters.js';
import { vectorsFitters } from './vectors/fitters.js';
import { wordnet } from './wordnet.js';

/** Each comes after those that it reads. */
const FITTERS: readonly Fitter[] = [
  background,
  associations,
  ngramPriors,
  ...syntaxFitters,
  globalScores,
  afinn,
  wordnet,
  ...vectorsFitters,
  ...judgeFitters,
  ...relationFitters,
  ...answersFitters,
  ...storiesFitters,
  recipeModel('regbasic', (data) => [datasetOf(ducPath(data, 'duc2003'))]),
  recipeModel('regsum', (data) => [datasetOf(ducPath(data, 'duc2003'))]),
  recipeModel(
    'ogi-query',
    (data, stage) => (stage === 'query' ? [queryDuc(data)] : genericDuc(data)),
    { name: 'ogi' },
  ),
  recipeModel('default', defaultDatasets),
];

const nameOf = ({ file }: Fitter) => parse(file).name;

const USAGE = 'Usage: npm run models -- DATA [NAME...] [--out FOLDER]';

async function main(): Promise<void> {
  const { values, positionals } = parseArgs({
    allowPositionals: true,
    options: { out: { type: 'string' } },
  });
  const [data, ...names] = positionals;
  if (!data) throw new SumwrightError('invalid-option', USAGE);
  const known = FITTERS.map(nameOf);
  for (const name of names) if (!known.includes(name)) throw unknownName('model', name, known);
  for (const fitter of FITTERS) {
    if (names.length > 0 && !names.includes(nameOf(fitter))) continue;
    const start = performance.now();
    const bytes = await fitter.fit(data);
    await writeFile(values.out ? join(values.out, fitter.file) : dataPath(fitter.file), bytes);
    const seconds = ((performance.now() - start) / 1000).toFixed(0);
    console.log(`${fitter.file}: ${(bytes.length / 2 ** 20).toFixed(2)} MB in ${seconds} s`);
  }
}

main().catch((error: unknown) => {
  console.error(messageOf(error));
  process.exitCode = 2;
});
