import { readJson, type Tree, writeJson } from '@nx/devkit';

interface Manifest {
  readonly version: string;
  readonly license: string;
  readonly engines: object;
}

const indexOf = (name: string) => `import { definePlugin } from '@sumwright/core';

export default definePlugin({ name: '${name}', components: [] });
`;

const readmeOf = (name: string) => `# ${name}

A plugin for Sumwright.

## Install

\`\`\`sh
npm install ${name}
\`\`\`

## Use

\`\`\`sh
sumwright list --plugin ${name}
\`\`\`

## API

The default export is the plugin.
`;

/** An empty plugin package that builds, tests and releases as the others do. */
export function addPackage(tree: Tree, folder: string, name: string): void {
  const { version, license, engines } = readJson<Manifest>(tree, 'packages/core/package.json');
  writeJson(tree, `${folder}/package.json`, {
    name,
    version: '0.1.0',
    description: 'A plugin for Sumwright.',
    license,
    type: 'module',
    engines,
    exports: {
      '.': {
        '@sumwright/source': './src/index.ts',
        types: './dist/index.d.ts',
        default: './dist/index.js',
      },
      './package.json': './package.json',
    },
    files: ['dist'],
    dependencies: { '@sumwright/core': `^${version}` },
    nx: { tags: ['layer:plugin'], projectType: 'library' },
  });
  tree.write(`${folder}/src/index.ts`, indexOf(name));
  tree.write(`${folder}/README.md`, readmeOf(name));
  tree.write(`${folder}/CHANGELOG.md`, '## 0.1.0\n\nThe first version.\n');
  tree.write(`${folder}/LICENSE`, tree.read('LICENSE') ?? '');
}
