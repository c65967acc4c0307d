import { type ChildProcess, spawn } from 'node:child_process';
import { once } from 'node:events';
import { type IncomingMessage, request } from 'node:http';
import { createInterface } from 'node:readline';
import { text } from 'node:stream/consumers';
import { SUMWRIGHT } from './bench.js';

/** Programs that run beside the benchmark until it stops them. */
export class Services {
  private readonly children: ChildProcess[] = [];

  start(program: string, args: readonly string[]) {
    const env = { ...process.env, SUMWRIGHT_API_KEY: undefined, SUMWRIGHT_QUEUE: undefined };
    const child = spawn(program, args, { env, stdio: ['ignore', 'pipe', 'ignore'] });
    this.children.push(child);
    return Object.assign(child, { lines: createInterface(child.stdout) });
  }

  sumwright(...args: string[]) {
    return this.start(process.execPath, [SUMWRIGHT, ...args]);
  }

  async serve(...flags: string[]) {
    const server = this.sumwright('serve', '--port', '0', ...flags);
    for await (const line of server.lines) return { server, url: line.replace(/^.* /, '') };
    throw new Error('The server did not start. Run sumwright serve to see why.');
  }

  static async during<Result>(work: (services: Services) => Promise<Result>): Promise<Result> {
    const services = new Services();
    try {
      return await work(services);
    } finally {
      for (const child of services.children) child.kill('SIGKILL');
    }
  }
}

export async function send(url: string, body?: string) {
  const method = body === undefined ? 'GET' : 'POST';
  const outgoing = request(url, { method, headers: { 'content-type': 'application/json' } });
  const [reply] = (await once(outgoing.end(body), 'response')) as [IncomingMessage];
  return { status: reply.statusCode ?? 0, headers: reply.headers, body: await text(reply) };
}
