import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { manifestOf } from './workspaces.js';

const LIBRARY_FOLDER = /^.*node_modules\/(?:@[^/]+\/)?[^/]+/;

function licenceOf(library: string): string {
  const { name, version, license = 'no licence named' } = manifestOf(library);
  const texts = readdirSync(library)
    .filter((file) => /^(?:licen[cs]e|notice)/i.test(file))
    .map((file) => readFileSync(join(library, file), 'utf8').trim());
  return [`== ${name} ${version} (${license})`, ...texts].join('\n\n');
}

/** A library that is inside a bundle is not installed beside it, so its licence must come along. */
export function writeLicences(folder: string, inputs: readonly string[]): void {
  const libraries = new Set(inputs.flatMap((input) => LIBRARY_FOLDER.exec(input) ?? []));
  if (libraries.size === 0) return;
  const text = [...libraries].sort().map(licenceOf).join('\n\n');
  writeFileSync(join(folder, 'dist/THIRD-PARTY-LICENSES.txt'), `${text}\n`);
}
