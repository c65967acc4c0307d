import type { Command } from 'commander';
import { setupOf } from '../arguments.js';
import { tell } from '../messages.js';
import { addOptions, LIMITS, RECIPE, type SharedOptions } from '../options.js';

export function configure(command: Command): void {
  addOptions(command, RECIPE, LIMITS)
    .argument('[folder...]', 'the folders whose files the agent may name; without any, only texts')
    .action(async (folders: string[], options: SharedOptions) => {
      const { serveMcp } = await import('@sumwright/mcp');
      await serveMcp({ folders, setup: setupOf(options), onError: ({ message }) => tell(message) });
    });
}
