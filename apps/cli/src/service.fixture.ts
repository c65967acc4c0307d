import { type ChildProcess, spawn } from 'node:child_process';
import { once } from 'node:events';
import { BIN } from './command.fixture.js';

export interface Started {
  /** All that it has printed so far. */
  output(): string;
  /** Resolves with the exit status, or with the signal that ended it. */
  stop(signal?: NodeJS.Signals): Promise<number | string>;
}

/** Long-running programs, each of which is ended after its test. */
export function processesForTests() {
  const running = new Set<Started>();
  afterEach(() => Promise.all([...running].map((started) => started.stop('SIGKILL'))));

  /** Resolves when the program has printed `ready`, and fails if it ends before. */
  async function start(program: string, args: string[], ready: RegExp, env = {}) {
    const child: ChildProcess = spawn(program, args, { env: { ...process.env, ...env } });
    const ended = once(child, 'close').then(([status, signal]) => status ?? signal);
    let output = '';
    const started: Started = {
      output: () => output,
      stop(signal = 'SIGTERM') {
        running.delete(started);
        child.kill(signal);
        return ended;
      },
    };
    running.add(started);
    await new Promise((resolve, reject) => {
      const hear = (chunk: Buffer) => ready.test((output += chunk)) && resolve(undefined);
      child.stdout?.on('data', hear);
      child.stderr?.on('data', hear);
      ended.then(() => reject(new Error(`${program} ended early:\n${output}`)), reject);
    });
    return started;
  }

  async function serve(flags: string[] = [], env = {}) {
    const address = /Sumwright is at (\S+)\n/;
    const args = [BIN, 'serve', '--port', '0', '--workers', '1', ...flags];
    const server = await start(process.execPath, args, address, env);
    const url = address.exec(server.output())?.[1];
    async function send(path: string, body?: object, method = body ? 'POST' : 'GET') {
      const headers = { 'content-type': 'application/json' };
      const response = await fetch(url + path, { method, headers, body: JSON.stringify(body) });
      return { status: response.status, headers: response.headers, body: await response.json() };
    }
    return { ...server, send };
  }

  const work = (flags: string[]) =>
    start(process.execPath, [BIN, 'worker', '--workers', '1', ...flags], /Ready for jobs/);

  return { start, serve, work };
}
