import {
  defineResource,
  findString,
  type GlobalScores,
  type StringIndex,
  type TermModels,
} from '@sumwright/core/runtime';
import { readPack } from './data-files.js';

export interface PackedTermModels extends Omit<TermModels, 'find'> {
  /** The terms from place 1 on. */
  readonly index: StringIndex;
}

export type PackedGlobalScores = Record<keyof GlobalScores, PackedTermModels>;

const unpacked = ({ index, ...models }: PackedTermModels): TermModels => ({
  ...models,
  find: (term) => findString(index, term) + 1,
});

export const globalScores = defineResource({
  name: 'global-scores',
  description: 'How likely words and stems are in English news abstracts, and in their articles.',
  english: true,
  async load(): Promise<GlobalScores> {
    const { word, stem } = await readPack<PackedGlobalScores>('global-scores.pack');
    return { word: unpacked(word), stem: unpacked(stem) };
  },
});
