import type { Table } from '../table.js';
import { keywords } from './keywords.js';
import { testTables } from './test-sets.js';
import { timelines, updates } from './updates.js';

export const defaultTables: readonly Table[] = [...testTables, updates, timelines, keywords];
