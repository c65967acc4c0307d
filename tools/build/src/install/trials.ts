/** What a user does after installing. Each takes the folder of the install. */
import assert from 'node:assert/strict';
import { cpSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { clusterFile, PAGES, serve, walkThrough } from '@sumwright/docs/walkthrough';
import { install, npm, run } from '../npm.js';
import { manifestOf, published, root, typedEntries } from '../workspaces.js';

const COMMAND = 'node_modules/.bin/sumwright';
const TEXT = 'The river broke its banks on Monday and flooded the old town.';

export async function tryCommand(folder: string) {
  const sumwright = (...args: string[]) => run(folder, COMMAND, ...args);
  const files = ['txt', 'md', 'html', 'docx', 'pdf'].map((extension) =>
    join(root, `packages/formats/fixtures/article.${extension}`),
  );
  for (const flags of [['--tokens=80'], ['--recipe=regsum'], ['--recipe=ogi']]) {
    const summary = JSON.parse(sumwright('summarize', ...files, ...flags, '--format=json'));
    assert.ok(summary.sentences.length > 0, flags[0]);
  }

  writeFileSync(join(folder, 'clusters.jsonl'), clusterFile());
  cpSync(join(root, 'examples/titles.mjs'), join(folder, 'titles.mjs'));
  const rows = sumwright('batch', 'clusters.jsonl', '--workers=2', '--plugin=./titles.mjs');
  assert.equal(rows.match(/"sentences":\[\{/g)?.length, clusterFile().trim().split('\n').length);

  const { url, stop } = await serve(`${COMMAND} serve`, folder);
  try {
    assert.match(await (await fetch(url)).text(), /main\.js/);
    assert.equal((await fetch(`${url}/main.js`)).status, 200);
    const body = JSON.stringify({ documents: [TEXT] });
    const headers = { 'content-type': 'application/json' };
    const answer = await fetch(`${url}/v1/summaries`, { method: 'POST', headers, body });
    assert.equal(((await answer.json()) as { text: string }).text, TEXT);
  } finally {
    await stop();
  }
}

export function tryLibrary(folder: string) {
  const use = `summarize(${JSON.stringify(TEXT)}).then(({ text }) => console.log(text));`;
  writeFileSync(
    join(folder, 'use.mjs'),
    `import { summarize } from '@sumwright/summarizer'; ${use}`,
  );
  writeFileSync(
    join(folder, 'use.cjs'),
    `const { summarize } = require('@sumwright/summarizer'); ${use}`,
  );
  for (const file of ['use.mjs', 'use.cjs']) {
    assert.equal(run(folder, process.execPath, file), `${TEXT}\n`);
  }
}

/** The folder holds only the library, which must have brought nothing that the other layers need. */
export function tryLibraryAlone(folder: string) {
  const inside = /^layer:(?:core|numerics|plugin|models|summarizer)$/;
  const manifests = published().map(({ manifest }) => manifest);
  const namesOf = (list: typeof manifests) =>
    list.flatMap(({ name, dependencies = {} }) => [name, ...Object.keys(dependencies)]);
  const own = namesOf(manifests.filter(({ nx }) => inside.test(nx?.tags[0] ?? '')));
  const foreign = [
    ...namesOf(manifests),
    ...Object.keys(manifestOf(root).devDependencies ?? {}),
  ].filter((name) => !own.includes(name));
  const { packages } = JSON.parse(readFileSync(join(folder, 'package-lock.json'), 'utf8'));
  const installed = Object.keys(packages)
    .slice(1)
    .map((path) => path.split('node_modules/').at(-1) as string);
  assert.deepEqual(
    installed.filter((name) => foreign.includes(name)),
    [],
  );
  console.log(`The library alone is ${installed.length} packages: ${installed.join(' ')}`);
}

export async function tryPlugins(folder: string) {
  const entries = published().flatMap(({ manifest }) =>
    typedEntries(manifest).map(([path]) => manifest.name + path.slice(1)),
  );
  run(folder, process.execPath, '-e', entries.map((entry) => `require('${entry}');`).join(''));

  const printed = await walkThrough(folder);
  console.log(printed.ablate);
  assert.match(JSON.parse(printed.curl).text, /^The harbour/);

  for (const page of PAGES.slice(1)) {
    const shown = /```text\n([^]*?)```/.exec(readFileSync(join(root, 'docs', page), 'utf8'))?.[1];
    assert.equal((await walkThrough(folder, page)).summarize, shown, page);
  }

  const example = join(folder, 'figures');
  cpSync(join(root, 'examples/typescript-plugin'), example, { recursive: true });
  const tools = ['typescript', '@types/node'].map(
    (name) => `${name}@${manifestOf(example).devDependencies?.[name]}`,
  );
  install(folder, ...tools);
  npm(['test'], example);
  install(folder, '--install-links', './figures');
  assert.match(
    run(folder, COMMAND, 'list', 'recipe', '--plugin=sumwright-plugin-figures'),
    /figures/,
  );
}
