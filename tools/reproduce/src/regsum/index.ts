import type { Table } from '../table.js';
import { table1 } from './table-1.js';
import { table2 } from './table-2.js';
import { table3 } from './table-3.js';
import { table4 } from './table-4.js';
import { table5 } from './table-5.js';
import { table7 } from './table-7.js';
import { table8 } from './table-8.js';

/** Hong and Nenkova 2014. Its Table 6 holds sample summaries, which are licensed text. */
export const regsumTables: readonly Table[] = [
  table1,
  table2,
  table3,
  table4,
  table5,
  table7,
  table8,
];
