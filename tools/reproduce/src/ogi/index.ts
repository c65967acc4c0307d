import type { Table } from '../table.js';
import { furtherFeatures } from './further-features.js';
import { testTables } from './test-sets.js';

export const ogiTables: readonly Table[] = [...testTables, furtherFeatures];
