import { readFileSync } from 'node:fs';
import { formatFiles, installPackagesTask, names, type Tree } from '@nx/devkit';
import { type Kind, KINDS, SumwrightError, unknownName } from '@sumwright/core/runtime';
import { addPackage } from './add-package.js';
import { addToIndex, identifierFor } from './add-to-index.js';

export interface ComponentOptions {
  readonly kind: string;
  readonly name: string;
  readonly package?: string;
}

const HOMES: Record<Kind, string> = {
  reader: 'formats',
  normalizer: 'text-normalization',
  resource: 'models-en',
  annotator: 'syntax',
  filter: 'readability',
  trimmer: 'trimmers',
  weighter: 'weighters',
  feature: 'features',
  target: 'evaluation',
  learner: 'learners',
  selector: 'selectors',
  orderer: 'selectors',
  measure: 'selectors',
  renderer: 'formats',
  metric: 'evaluation',
};

const NAME = /^[a-z][a-z\d]*(?:-[a-z\d]+)*$/;

const refuse = (message: string) => new SumwrightError('invalid-option', message);

/** Templates are source files, so that they are compiled and tested. Each is named `sample`. */
const templateOf = (kind: Kind) =>
  readFileSync(new URL(`../src/templates/${kind}.ts`, import.meta.url), 'utf8');

const testOf = (name: string, identifier: string) => `
import { checkComponent } from '@sumwright/core/testing';
import { ${identifier} } from './${name}.js';

test('keeps the contract of its kind', async () => {
  await expect(checkComponent(${identifier})).resolves.toBeUndefined();
});
`;

export default async function generateComponent(tree: Tree, options: ComponentOptions) {
  const { name } = options;
  const kind = KINDS.find((known) => known === options.kind);
  if (!kind) throw unknownName('kind', options.kind, KINDS);
  const given = options.package ?? HOMES[kind];
  const base = given.replace(/^@[\w.-]+\//, '');
  const badName = [name, base].find((text) => !NAME.test(text));
  if (badName !== undefined) throw refuse(`"${badName}" is not a name such as title-words.`);

  const folder = `packages/${base}`;
  const isNew = !tree.exists(`${folder}/package.json`);
  if (isNew) addPackage(tree, folder, given === base ? `@sumwright/${base}` : given);
  const file = `${folder}/src/${name}.ts`;
  if (tree.exists(file)) throw refuse(`${file} exists already. Choose another name.`);

  const index = `${folder}/src/index.ts`;
  const source = tree.read(index, 'utf8') ?? '';
  const template = templateOf(kind);
  const identifier = identifierFor(names(name).propertyName, kind, source + template);
  const listed = addToIndex(source, identifier, `./${name}.js`);
  if (!listed) throw refuse(`${index} lists no components. Name a plugin package with --package.`);
  tree.write(index, listed);
  tree.write(
    file,
    template.replace("'sample'", `'${name}'`).replace('const sample', `const ${identifier}`),
  );
  tree.write(`${folder}/src/${name}.test.ts`, testOf(name, identifier));
  await formatFiles(tree);
  return () => {
    if (isNew) installPackagesTask(tree, true);
  };
}
