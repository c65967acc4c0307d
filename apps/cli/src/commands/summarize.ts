import type { Command } from 'commander';
import { summaryOptionsOf } from '../arguments.js';
import { INPUTS, rendererOf, runOnInputs } from '../one-cluster.js';
import { addOptions, BUDGET, FILES, LIMITS, RECIPE, type SharedOptions } from '../options.js';

export function configure(command: Command): void {
  addOptions(command, BUDGET, 'query', 'seen', 'by', 'trim', 'explain', 'language', RECIPE);
  addOptions(command, 'format', 'withDocuments', 'out', FILES, LIMITS);
  command.argument(...INPUTS).action((paths: string[], options: SharedOptions) =>
    runOnInputs(paths, options, rendererOf, (summarizer, { cluster, documents }, seen) => {
      const request = { ...summaryOptionsOf(options), seen };
      return cluster
        ? summarizer.summarizeCluster(cluster, request)
        : summarizer.summarize(documents, request);
    }),
  );
}
