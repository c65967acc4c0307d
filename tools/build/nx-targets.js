/** Gives every workspace the same nx targets, so that no manifest repeats them. */
import { dirname } from 'node:path';

const targets = {
  build: { command: 'node tools/build/bundle.js {projectRoot}', dependsOn: ['^build'] },
  test: {
    command: 'npm run --silent jest -- --passWithNoTests {projectRoot}/src',
    dependsOn: ['build'],
  },
  lint: { command: 'eslint {projectRoot} && prettier --check {projectRoot}' },
};

export const createNodes = [
  '{packages,apps,tools}/*/package.json',
  (manifests) => manifests.map((file) => [file, { projects: { [dirname(file)]: { targets } } }]),
];
