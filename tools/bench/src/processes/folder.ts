import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';

export const textsIn = (folder: string): string[] =>
  readdirSync(folder).map((name) => readFileSync(join(folder, name), 'utf8'));
