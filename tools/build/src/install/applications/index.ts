/** The library from its tarballs, in the small applications of tools/build/applications. */
import assert from 'node:assert/strict';
import { cpSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { filesIn } from '../../built-files.js';
import { install, run } from '../../npm.js';
import { neededBy, root, tarballOf } from '../../workspaces.js';
import { tryBrowser } from './browser.js';
import { tryEsbuild, tryNext } from './servers.js';

const MOST_INSTALLED_BYTES = 50e6;
const TOOLS = [
  'next@16',
  'react@19',
  'react-dom@19',
  'vite@8',
  '@langchain/core@1',
  '@langchain/classic@1',
];

function trySize(folder: string): void {
  const bytes = 1024 * parseInt(run(folder, 'du', '-sk', 'node_modules'));
  console.log(`The library takes ${(bytes / 1e6).toFixed(1)} MB on disk.`);
  assert.ok(bytes <= MOST_INSTALLED_BYTES);
}

function tryLangChain(folder: string, texts: readonly string[]): void {
  const { empty, found } = JSON.parse(run(folder, process.execPath, 'retriever.js')) as Record<
    string,
    { id: string; pageContent: string; metadata: { part: number } }[]
  >;
  assert.deepEqual(empty, []);
  const kept = found.map(({ pageContent }) => pageContent).join(' ');
  assert.match(kept, /cargo boat/);
  assert.ok(kept.split(/\s+/).length <= 60);
  for (const { id, pageContent, metadata } of found) {
    assert.equal(id, 'strike');
    assert.ok(texts[metadata.part].includes(pageContent.slice(0, 20)));
  }
}

export async function tryApplications(folder: string): Promise<void> {
  const texts = filesIn(join(root, 'examples/ferry-strike'))
    .sort()
    .map((file) => readFileSync(file, 'utf8'));
  cpSync(join(root, 'tools/build/applications'), folder, { recursive: true });
  writeFileSync(join(folder, 'texts.js'), `export default ${JSON.stringify(texts)};\n`);
  writeFileSync(join(folder, 'package.json'), '{ "type": "module" }\n');

  install(folder, ...neededBy('@sumwright/summarizer').map(tarballOf));
  trySize(folder);
  const [plain, all] = ['plain', 'all'].map((job) => run(folder, process.execPath, 'main.js', job));
  await tryEsbuild(folder, all);

  install(folder, ...neededBy('@sumwright/langchain').map(tarballOf), ...TOOLS);
  tryLangChain(folder, texts);
  await tryBrowser(folder, { plain, all });
  await tryNext(folder, all);
}
