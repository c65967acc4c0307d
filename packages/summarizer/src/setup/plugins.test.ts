import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { optionsSchema } from '@sumwright/core/runtime';
import { checkComponent } from '@sumwright/core/testing';
import weighters from '@sumwright/weighters';
import { builtInPlugins, createSummarizer, summarize } from '../index.js';

const TEXT = 'The river rose over the old stone bridge on Monday night. Crews closed it.';
const folder = mkdtempSync(join(tmpdir(), 'sumwright-plugins-'));
afterAll(() => rmSync(folder, { recursive: true }));

function write(name: string, text: string): string {
  mkdirSync(dirname(join(folder, name)), { recursive: true });
  writeFileSync(join(folder, name), text);
  return join(folder, name);
}

const weighter = (fields: object) => ({
  kind: 'weighter',
  name: 'mine',
  description: 'A trial.',
  unit: 'word',
  weigh: ({ units }) => units.counts,
  ...fields,
});

const fail = () => {
  throw new Error('No luck.');
};

test.each<[string, object, RegExp]>([
  [
    'a name clash',
    { components: [weighter({ name: 'prob' })] },
    /"acme".*"@sumwright\/weighters" already has a weighter "prob"/,
  ],
  [
    'a missing need',
    { components: [weighter({ needs: { a: 'weighter:prb' } })] },
    /Did you mean "prob"\? The weighter "mine" of plugin "acme" needs it/,
  ],
  [
    'a circle',
    { components: [weighter({ needs: { a: 'weighter:mine' } })] },
    /Circular.*"mine" of plugin "acme" needs weighter "mine"/,
  ],
  [
    'another core',
    { core: '^99', components: [weighter({})] },
    /"acme" needs @sumwright\/core \^99/,
  ],
  [
    'a thrown error',
    { components: [weighter({ weigh: fail })] },
    /"mine" of plugin "acme" failed: No luck/,
  ],
  [
    'an error in load',
    { components: [weighter({ load: async () => fail() })] },
    /"mine" of plugin "acme" failed: No luck/,
  ],
  [
    'an error in needs',
    { components: [weighter({ needs: fail })] },
    /"mine" of plugin "acme" failed: No luck/,
  ],
  [
    'a need of no kind',
    { components: [weighter({ needs: { a: 'weigher:prob' } })] },
    /"mine" of plugin "acme" needs "weigher:prob"/,
  ],
  [
    'a misspelt use',
    { components: [weighter({ uses: ['querry'] })] },
    /"acme": "uses" of weighter "mine" cannot hold "querry". Did you mean "query"/,
  ],
  [
    'a layer outside a list',
    { components: [weighter({ layers: 'tags' })] },
    /"acme": "layers" of weighter "mine" must be a list/,
  ],
  [
    'a component outside a list',
    { components: weighter({}) },
    /"acme": "components" must be a list/,
  ],
  ['a component without a kind', { weigh: fail }, /"acme": a component needs a "kind"/],
  [
    'a misspelt field',
    { components: [weighter({})], replace: [] },
    /"acme".*Did you mean "replaces"/,
  ],
  ['an error in bind', { bind: fail }, /"acme": "bind" failed: No luck/],
  [
    'a list as an option',
    { components: [weighter({ options: { cues: [] } })] },
    /"acme": option "cues" of weighter "mine"/,
  ],
  [
    'NaN',
    { components: [weighter({ weigh: ({ units }) => Array(units.count).fill(NaN) })] },
    /"mine" of plugin "acme" gave NaN for "the"/,
  ],
])('%s names the plugin and the component', async (_, plugin, message) => {
  const options = {
    recipe: 'prob',
    set: ['weighter=mine'],
    plugins: [{ name: 'acme', ...plugin }],
  };
  await expect(summarize(TEXT, options)).rejects.toThrow(message);
});

describe('a package', () => {
  write('node_modules/acme/package.json', '{"name":"acme","exports":{"import":"./lib/main.mjs"}}');
  write(
    'node_modules/acme/lib/main.mjs',
    'export default { name: "acme", recipes: { brisk: { extends: "prob" } } };',
  );

  test('loads from its folder', async () => {
    const plugins = [join(folder, 'node_modules/acme')];
    expect((await summarize(TEXT, { recipe: 'brisk', plugins })).recipe).toBe('brisk');
  });

  test('loads from a folder whose manifest has only "main"', async () => {
    write('plain/package.json', '{"main":"lib.mjs"}');
    write('plain/lib.mjs', 'export default { recipes: { plain: { extends: "prob" } } };');
    const plugins = [join(folder, 'plain')];
    expect((await summarize(TEXT, { recipe: 'plain', plugins })).recipe).toBe('plain');
  });

  test.each([
    ['bare', /no package has that name\. For the path, write \.\/bare/],
    ['./bare', /bare has no package\.json/],
    ['./bare/broken.mjs', /Run \.\/bare\/broken\.mjs with node to see where/],
  ])('%s is refused with a way forward', async (module, message) => {
    write('bare/broken.mjs', 'export default { a b };');
    const recipe = write('faulty.json', JSON.stringify({ extends: 'prob', plugins: [module] }));
    await expect(summarize(TEXT, { recipe })).rejects.toThrow(message);
  });

  test('loads by name, from beside the recipe file that lists it', async () => {
    const recipe = write('mine.json', '{"extends":"brisk","plugins":["acme"]}');
    expect((await summarize(TEXT, { recipe })).text).toMatch(/^The river/);
  });
});

test('a plugin may be an asynchronous function', async () => {
  const plugins = [async () => ({ name: 'acme', recipes: { late: { extends: 'prob' } } })];
  expect((await summarize(TEXT, { recipe: 'late', plugins })).recipe).toBe('late');
});

test('naming a built-in plugin changes nothing', async () => {
  const { runtime } = await createSummarizer({ recipe: 'prob', plugins: [weighters] });
  expect(runtime.registry.ownerOf(runtime.registry.get('weighter', 'prob'))).toBe(weighters.name);
});

const withDefaults = builtInPlugins
  .flatMap(({ components = [] }) => components)
  .filter(({ kind }) => kind !== 'resource')
  .filter((component) => optionsSchema(component).safeParse({}).success);

test.each(withDefaults)('the built-in $kind $name keeps its contract', async (component) => {
  await expect(checkComponent(component, { plugins: builtInPlugins })).resolves.toBeUndefined();
});
