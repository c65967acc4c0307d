import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { type Lexicon, Runtime } from '@sumwright/core';
import models from '../index.js';

export const folder = mkdtempSync(join(tmpdir(), 'lexicons-'));
afterAll(() => rmSync(folder, { recursive: true }));

export async function openLexicon(use: string, file?: string) {
  const lexicon = (await new Runtime([models]).open('resource', { use, file })) as Lexicon;
  const of = (word: string) =>
    Array.from(lexicon.categoriesOf(word), (id) => lexicon.categories[id]);
  return { ...lexicon, of };
}

export function lexiconFrom(use: string, content: string | Uint8Array) {
  const file = join(folder, `my-${use}`);
  writeFileSync(file, content);
  return openLexicon(use, file);
}
