import type { Command } from 'commander';

/** What a command's file exports: it adds the arguments, the options and the action. */
export interface CommandFile {
  configure(command: Command): void;
}

type Entry = readonly [summary: string, load: () => Promise<CommandFile>];

/** Only the file of the command that is run is loaded. */
// prettier-ignore
export const COMMANDS: Readonly<Record<string, Entry>> = {
  summarize: ['Summarize files, folders or stdin as one cluster', () => import('./commands/summarize.js')],
  keywords: ['List the most important words or phrases', () => import('./commands/keywords.js')],
  compress: ['Keep what a language model needs to answer a question', () => import('./commands/compress.js')],
  evaluate: ['Score recipes or outside summaries against references', () => import('./commands/evaluate.js')],
  rouge: ['Stand in for ROUGE-1.5.5.pl', () => import('./commands/rouge.js')],
  batch: ['Summarize each cluster of a file, one result a line', () => import('./commands/batch.js')],
  train: ['Fit a recipe to references, answers or labels', () => import('./commands/train.js')],
  ablate: ['Measure what removing or swapping a component changes', () => import('./commands/ablate.js')],
  import: ['Turn a DUC or TAC folder into a cluster file', () => import('./commands/import.js')],
  list: ['List recipes and components with their options', () => import('./commands/list.js')],
  serve: ['Serve the HTTP API and the web page', () => import('./commands/serve.js')],
  worker: ["Work on the jobs in a server's queue", () => import('./commands/worker.js')],
  mcp: ['Offer summarize, compress and keywords to an agent, over stdio', () => import('./commands/mcp.js')],
};
