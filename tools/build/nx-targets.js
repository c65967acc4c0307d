/** Gives every workspace the same targets, so that no manifest repeats them. nx.json defines them. */
import { dirname } from 'node:path';

const targets = {
  build: { executor: 'nx:run-commands' },
  lint: { executor: '@sumwright/build:lint' },
  typecheck: { executor: '@sumwright/build:typecheck' },
  test: { executor: 'nx:run-commands' },
};

/** The files outside the workspaces, such as docs and configs, are a project too. */
const rest = { name: 'repository', tags: ['layer:tool'], targets: { lint: targets.lint } };

/** @type {import('@nx/devkit').CreateNodes} */
export const createNodes = [
  '{nx.json,{packages,apps,tools}/*/package.json}',
  (files) =>
    files.map((file) => [
      file,
      { projects: { [dirname(file)]: file === 'nx.json' ? rest : { targets } } },
    ]),
];
