import { writeFileSync } from 'node:fs';
import { componentsPage } from './components-page.js';

writeFileSync(process.argv[2], componentsPage());
