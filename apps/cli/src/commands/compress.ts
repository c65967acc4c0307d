import type { Compression, Runtime } from '@sumwright/core';
import { printable, toJson } from '@sumwright/formats';
import type { Command } from 'commander';
import { compressOptionsOf, formatAmong } from '../arguments.js';
import { INPUTS, runOnInputs } from '../one-cluster.js';
import { addOptions, FILES, LIMITS, MEASURES, RECIPE, type SharedOptions } from '../options.js';

function openFormat(_: Runtime, options: SharedOptions) {
  const format = formatAmong(['text', 'json'], options);
  return ({ result }: { result: Compression }) =>
    format === 'json' ? `${toJson(result, 2)}\n` : result.text && `${printable(result.text)}\n`;
}

export function configure(command: Command): void {
  command.option('--query <text>', 'the question; needed unless a cluster file has one');
  addOptions(command, MEASURES, 'language', RECIPE);
  command.option('--format <name>', 'text or json (default: by --out, else text)');
  addOptions(command, 'out', FILES, LIMITS);
  command
    .argument(...INPUTS)
    .action((paths: string[], options: SharedOptions) =>
      runOnInputs(
        paths,
        { ...options, task: 'compress' },
        openFormat,
        (summarizer, { cluster, documents }) =>
          cluster
            ? summarizer.compressCluster(cluster, compressOptionsOf(options))
            : summarizer.compress(documents, compressOptionsOf(options)),
      ),
    );
}
