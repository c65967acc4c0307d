import { Registry } from './registry.js';

const ones = {
  kind: 'weighter',
  name: 'ones',
  description: 'Ones.',
  unit: 'word',
  weigh: ({ units }) => units.counts,
};
const binding = (id, value) => ({
  name: 'acme',
  bind: (container) => container.bind(id).toConstantValue(value),
});

test('a component that is bound directly is listed, under its plugin', () => {
  const registry = new Registry([binding('weighter:ones', ones), binding('some:setting', 3)]);
  expect(registry.list('weighter')).toEqual([ones]);
  expect(registry.describe(ones)).toBe('weighter "ones" of plugin "acme"');
});

test('one that is unbound is listed no more', () => {
  const remover = { name: 'remover', bind: (container) => container.unbind('weighter:ones') };
  expect(new Registry([{ name: 'acme', components: [ones] }, remover]).list('weighter')).toEqual(
    [],
  );
});

test.each([
  [[binding('weighter:ones', { ...ones, weigh: undefined })], 'needs a function "weigh"'],
  [[binding('weighter:twos', ones)], 'Bind it as "weighter:ones"'],
  [[{ name: 'first', components: [ones] }, binding('weighter:ones', ones)], 'is bound twice'],
])('and it is checked like any other (%#)', (plugins, message) => {
  expect(() => new Registry(plugins)).toThrow(message);
});
