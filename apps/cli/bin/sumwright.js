#!/usr/bin/env node
// npm links a command only if its file exists, and it links before it builds.
import { main } from '../dist/index.js';

await main(process.argv.slice(2));
