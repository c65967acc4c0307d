import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';

const manifest = createRequire(import.meta.url).resolve('@sumwright/models/package.json');

/** The lines of one of this tool's data files, less its comments. */
export const linesOf = (name: string): string[] =>
  readFileSync(join(manifest, '../data/relation', name), 'utf8')
    .trim()
    .split(/\r?\n/)
    .filter((line) => !line.startsWith('#'));
