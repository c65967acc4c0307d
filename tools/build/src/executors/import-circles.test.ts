import { importCircles } from './import-circles.js';

const circlesOf = (modules: Record<string, string>) =>
  importCircles(new Map(Object.entries(modules)));

test('finds a circle through a type, a re-export and an import()', () => {
  expect(
    circlesOf({
      'src/index.ts': "import './a.js';",
      'src/a.ts': "import type { B } from './parts/b.js';",
      'src/parts/b.ts': "export * as c from '../c.js';",
      'src/c.ts': "export const load = () => import('./a.js');",
    }),
  ).toEqual([['src/a.ts', 'src/parts/b.ts', 'src/c.ts', 'src/a.ts']]);
});

test('two ways to one module are no circle, and neither is a comment', () => {
  expect(
    circlesOf({
      'a.ts': "import './b.js'; import './c.js';",
      'b.ts': "import './c.js';",
      'c.ts': "// import './a.js';",
    }),
  ).toEqual([]);
});
