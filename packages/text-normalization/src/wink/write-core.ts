/** The build runs this. */
import { writeFileSync } from 'node:fs';
import { encodePack } from '@sumwright/core/runtime';
import { indexedCore } from './indexed-core.js';

writeFileSync(new URL('./core.pack', import.meta.url), encodePack(indexedCore));
