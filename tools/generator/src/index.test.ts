import { createTree } from '@nx/devkit/testing';
import { KINDS } from '@sumwright/core/runtime';
import { checkComponent } from '@sumwright/core/testing';
import generate from './index.js';

function workspace() {
  const tree = createTree();
  tree.write('.prettierrc', '{ "singleQuote": true }');
  tree.write('LICENSE', 'MIT');
  tree.write('packages/core/package.json', '{ "version": "0.3.1", "license": "MIT" }');
  tree.write('packages/features/package.json', '{}');
  tree.write(
    'packages/features/src/index.ts',
    "import { position } from './ogi/position.js';\nexport default { components: [position] };",
  );
  return { tree, read: (path: string) => tree.read(`packages/${path}`, 'utf8') };
}

test.each(KINDS)('a new %s keeps its contract', async (kind) => {
  const { sample } = await import(`./templates/${kind}.ts`);
  expect(sample).toMatchObject({ kind, name: 'sample' });
  await expect(checkComponent(sample)).resolves.toBeUndefined();
});

test("adds a component and its test to its kind's package", async () => {
  const { tree, read } = workspace();
  await generate(tree, { kind: 'feature', name: 'title-words' });
  expect(read('features/src/title-words.ts')).toMatch(
    /const titleWords = .*\n +name: 'title-words'/,
  );
  expect(read('features/src/title-words.test.ts')).toContain('checkComponent(titleWords)');
  expect(read('features/src/index.ts')).toContain("import { titleWords } from './title-words.js';");
  expect(read('features/src/index.ts')).toContain('[position, titleWords]');
});

test('makes a package that is not there', async () => {
  const { tree, read } = workspace();
  await generate(tree, { kind: 'selector', name: 'brisk', package: '@acme/news' });
  expect(JSON.parse(read('news/package.json'))).toMatchObject({
    name: '@acme/news',
    dependencies: { '@sumwright/core': '^0.3.1' },
  });
  expect(read('news/src/index.ts')).toContain("name: '@acme/news', components: [brisk]");
});

test.each(['new', 'position'])('gives "%s" a free identifier', async (name) => {
  const { tree, read } = workspace();
  await generate(tree, { kind: 'feature', name });
  expect(read('features/src/index.ts')).toContain(`[position, ${name}Feature]`);
});

test.each([
  [{ kind: 'featur', name: 'a' }, 'Did you mean "feature"?'],
  [{ kind: 'feature', name: 'Title Words' }, '"Title Words" is not a name'],
  [{ kind: 'feature', name: 'index' }, 'exists already'],
  [{ kind: 'feature', name: 'a', package: 'core' }, 'lists no components'],
])('refuses %j', async (options, message) => {
  await expect(generate(workspace().tree, options)).rejects.toThrow(message);
});
