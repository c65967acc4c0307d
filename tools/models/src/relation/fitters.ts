import type { Dataset } from '@sumwright/experiments';
import type { Fitter } from '../fitter.js';
import { recipeModel } from '../recipe-model.js';
import { alteredPairs, renamedPairs } from './altered-pairs.js';
import { contrasts } from './contrasts.js';
import { newsPairs } from './news-pairs.js';
import { pairDataset } from './pairs.js';
import { ratedPairs } from './rated-pairs.js';
import { extendedPairs, paddedPairs, writtenPairs } from './written-pairs.js';

/** Translations of the STS benchmark, for the stage that serves other languages. */
const LANGUAGES = ['de', 'ru'];

function relationDatasets(data: string, stage: string): Dataset[] {
  const english = [
    pairDataset('stsb-en', stage, () => ratedPairs(data, 'en'), 0.8),
    pairDataset('news-pairs', stage, () => newsPairs(data), 3),
    pairDataset('written-pairs', stage, writtenPairs, 2),
    pairDataset('extended-pairs', stage, extendedPairs, 4),
    pairDataset('padded-pairs', stage, paddedPairs, 1.5),
    pairDataset('altered-pairs', stage, async () =>
      alteredPairs([...(await ratedPairs(data, 'en')), ...(await newsPairs(data))]),
    ),
    pairDataset('renamed-pairs', stage, async () => {
      const rated = await ratedPairs(data, 'en');
      const given = [...writtenPairs(), ...rated];
      return renamedPairs([...given, ...alteredPairs(given)]);
    }),
  ];
  if (stage === 'relation') return english;
  const translated = LANGUAGES.map((language) =>
    pairDataset(`stsb-${language}`, stage, () => ratedPairs(data, language), 0.3),
  );
  return [...english, ...translated];
}

export const relationFitters: readonly Fitter[] = [
  contrasts,
  recipeModel('default', relationDatasets, { name: 'relation' }),
];
