import {
  type Background,
  defineResource,
  findString,
  type StringIndex,
  type TermCounts,
} from '@sumwright/core/runtime';
import { readPack } from './data-files.js';

export interface PackedCounts extends Omit<TermCounts, 'find'> {
  readonly index: StringIndex;
}

export interface PackedBackground extends Pick<Background, 'documents' | 'tokens'> {
  readonly word: PackedCounts;
  readonly stem: PackedCounts;
}

const unpacked = ({ index, ...counts }: PackedCounts): TermCounts => ({
  ...counts,
  find: (term) => findString(index, term),
});

export const background = defineResource({
  name: 'background',
  description: 'Counts of words and stems in English news.',
  english: true,
  async load(): Promise<Background> {
    const pack = await readPack<PackedBackground>('background.pack');
    return { ...pack, word: unpacked(pack.word), stem: unpacked(pack.stem) };
  },
});
