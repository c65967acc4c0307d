/** `#wink-core` under plain Node: what write-core.ts stored, which spares each start the JSON. */
import { readFileSync } from 'node:fs';
import { decodePack } from '@sumwright/core/runtime';
import type { IndexedCore } from './indexed-core.js';

const bytes = readFileSync(new URL('./core.pack', import.meta.url));

export const indexedCore = decodePack(bytes, "wink's core model") as IndexedCore;
