import type { Command } from 'commander';
import { addServiceOptions, type ServiceOptions, serviceSetupOf, stopSignal } from '../service.js';
import { count, port, repeated, seconds, size } from '../values.js';

interface Options extends ServiceOptions {
  readonly port?: number;
  readonly host?: string;
  readonly allowHost?: string[];
  readonly maxBody?: number;
  readonly maxWaiting?: number;
  readonly retention?: number;
}

export function configure(command: Command): void {
  command
    .option('--port <n>', 'the port; 0 takes any free one (default: 8080)', port)
    .option('--host <address>', 'any but loopback needs SUMWRIGHT_API_KEY (default: 127.0.0.1)')
    .option('--allow-host <name>', "a proxy's public name; needs the key too; may repeat", repeated)
    .option('--max-body <size>', 'the largest request (default: 32MB)', size)
    .option('--max-waiting <n>', 'requests that may wait (default: 32 for each thread)', count)
    .option('--retention <seconds>', 'keep a finished job this long (default: 86400)', seconds);
  addServiceOptions(command);
  command.action(async (options: Options) => {
    const { startServer } = await import('@sumwright/server');
    const { port, host, queue, maxBody, maxWaiting, timeLimit, retention } = options;
    const server = await startServer({
      ...{ port, host, queue, maxBody, maxWaiting, timeLimit, retention },
      setup: serviceSetupOf(options),
      threads: options.workers,
      allowedHosts: options.allowHost,
      apiKey: process.env['SUMWRIGHT_API_KEY'],
    });
    const stopped = stopSignal();
    process.stdout.write(`Sumwright is at ${server.url}\n`);
    await stopped;
    await server.close();
  });
}
