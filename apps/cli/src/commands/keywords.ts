import type { Command } from 'commander';
import { keywordOptionsOf } from '../arguments.js';
import { INPUTS, rendererOf, runOnInputs } from '../one-cluster.js';
import { addOptions, FILES, LIMITS, RECIPE, type SharedOptions } from '../options.js';

export function configure(command: Command): void {
  addOptions(command, 'top', 'phrases', 'query', 'seen', 'language', RECIPE);
  addOptions(command, 'format', 'out', FILES, LIMITS);
  command.argument(...INPUTS).action((paths: string[], options: SharedOptions) =>
    runOnInputs(paths, options, rendererOf, (summarizer, { cluster, documents }, seen) => {
      const request = { ...keywordOptionsOf(options), seen };
      return cluster
        ? summarizer.keywordsOfCluster(cluster, request)
        : summarizer.keywords(documents, request);
    }),
  );
}
