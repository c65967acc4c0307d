/** Usage: npm run reproduce -- DATA [TABLE...] [--markdown]. Prints the named tables, or all. */
import { parseArgs } from 'node:util';
import { messageOf, SumwrightError, unknownName } from '@sumwright/core/runtime';
import { renderReport } from '@sumwright/experiments';
import { createSummarizer } from '@sumwright/summarizer';
import { DataFolder } from './data-folder.js';
import { defaultTables } from './default/index.js';
import { ogiTables } from './ogi/index.js';
import { questionTables } from './questions/index.js';
import { regsumTables } from './regsum/index.js';
import { stories } from './stories.js';
import type { Table } from './table.js';

const TABLES: readonly Table[] = [
  ...regsumTables,
  ...ogiTables,
  ...defaultTables,
  ...questionTables,
  stories,
];

function tablesNamed(wanted: string): Table[] {
  const found = TABLES.filter(({ name }) => `${name}-`.startsWith(`${wanted}-`));
  if (found.length > 0) return found;
  const known = TABLES.map(({ name }) => name);
  throw unknownName('table', wanted, known);
}

async function main(): Promise<void> {
  const { values, positionals } = parseArgs({
    allowPositionals: true,
    options: { markdown: { type: 'boolean' } },
  });
  const [path, ...names] = positionals;
  if (!path) {
    const usage = 'Usage: npm run reproduce -- DATA [TABLE...] [--markdown]';
    throw new SumwrightError('invalid-option', usage);
  }
  const tables = new Set(names.length > 0 ? names.flatMap(tablesNamed) : TABLES);
  const data = new DataFolder(path, await createSummarizer({ recipe: 'prob' }));
  const sections = [];
  for (const table of tables) {
    console.error(`Computing ${table.name}`);
    sections.push(await table.compute(data));
  }
  const title = 'Our results, with the published ones in brackets';
  process.stdout.write(renderReport({ title, sections }, values.markdown ? 'markdown' : 'text'));
}

main().catch((error: unknown) => {
  console.error(messageOf(error));
  process.exitCode = 2;
});
