#!/usr/bin/env node
// The command of the root package: from the workspace in a checkout, or else as standalone.js left it.
import { existsSync } from 'node:fs';

const inCheckout = new URL('../../apps/cli/bin/sumwright.js', import.meta.url);
const standalone = '../../dist/standalone/node_modules/@sumwright/cli/bin/sumwright.js';

await import(existsSync(inCheckout) ? inCheckout.href : standalone);
