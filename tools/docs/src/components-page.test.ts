import { readFileSync } from 'node:fs';
import { componentsPage } from './components-page.js';

test('docs/components.md is current: "npm run docs:components" writes it', () => {
  const page = readFileSync(new URL('../../../docs/components.md', import.meta.url), 'utf8');
  expect(page).toBe(componentsPage());
});
