import { runRougeScript } from '@sumwright/evaluation/script';
import type { Command } from 'commander';
import { toStdout } from '../output/stdout.js';

/** The flags are the script's, so none of them goes through commander. */
export function configure(command: Command): void {
  command
    .helpOption(false)
    .allowUnknownOption()
    .passThroughOptions()
    .configureHelp({ formatHelp: () => runRougeScript(['-h']).output })
    .argument('[arguments...]')
    .action(run);
}

async function run(args: string[]): Promise<void> {
  const { output, notices } = runRougeScript(args);
  await toStdout(output);
  if (notices.length === 0) return;
  const { tell } = await import('../messages.js');
  for (const notice of notices) tell(notice);
}
