import { createRequire } from 'node:module';
import { Command, CommanderError } from 'commander';
import { COMMANDS } from './commands.js';
import { toStdout } from './output/stdout.js';

const STALLED =
  'The work stopped on a promise that never settles. Check "load" and "prepare" in your plugins.';

/** Runs a command line and sets the exit status: 0 done, 2 bad input or usage, 1 other. */
export async function main(args: readonly string[]): Promise<void> {
  process.stdout.on('error', onStdoutError);
  // The result must still be written when nobody reads the notices.
  process.stderr.on('error', () => undefined);
  const onStall = () => void fail(new Error(STALLED));
  process.once('beforeExit', onStall);
  try {
    const program = await programFor(args[0] === 'help' ? args[1] : args[0]);
    await program.parseAsync(args, { from: 'user' });
  } catch (error) {
    await fail(error);
  }
  process.off('beforeExit', onStall);
}

async function programFor(chosen: string | undefined): Promise<Command> {
  const { version } = createRequire(import.meta.url)('../package.json') as { version: string };
  const program = new Command('sumwright')
    .description('Summarizes related documents in their own sentences, each traced to its source.')
    .version(version)
    .enablePositionalOptions()
    .configureHelp({ subcommandTerm: (command) => command.name() })
    .configureOutput({
      writeOut: (text) => void toStdout(text).catch(onStdoutError),
      outputError: () => undefined,
    })
    .exitOverride();
  for (const [name, [summary, load]] of Object.entries(COMMANDS)) {
    const command = program.command(name).description(summary);
    if (name === chosen) (await load()).configure(command);
  }
  return program;
}

/** A reader that has seen enough, such as `head`, is no error. */
function onStdoutError(error: NodeJS.ErrnoException) {
  if (error.code === 'EPIPE') process.exit();
  void fail(error).then(() => process.exit());
}

let failed = false;

async function fail(error: unknown): Promise<void> {
  const isUsage = error instanceof CommanderError;
  if (isUsage && (error.exitCode === 0 || error.code === 'commander.help')) {
    // Commander has printed the help or the version.
    process.exitCode = error.exitCode === 0 ? 0 : 2;
    return;
  }
  // A write that fails both throws and fires the stream's event.
  if (failed) return;
  failed = true;
  const { isCallerFault, toFailure } = await import('@sumwright/core/runtime');
  const { tell } = await import('./messages.js');
  const { code, message } = toFailure(error).error;
  tell(isUsage ? usageMessage(message) : message);
  if (process.env['SUMWRIGHT_DEBUG']) console.error(error);
  process.exitCode = isUsage || isCallerFault(code) ? 2 : 1;
}

function usageMessage(message: string): string {
  const [cause, guess] = message.replace(/^error: /, '').split('\n');
  const advice = guess?.replace(/^\((.*)\)$/, '$1') ?? 'See --help.';
  return `${cause[0].toUpperCase()}${cause.slice(1).replace(/\.$/, '')}. ${advice}`;
}
