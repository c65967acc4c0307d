import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { type AddressInfo, createServer } from 'node:net';
import { Redis } from 'ioredis';

/** A real Redis on a free port, with a client to look into it. */
export async function startRedis() {
  const free = createServer();
  await once(free.listen(0, '127.0.0.1'), 'listening');
  const port = String((free.address() as AddressInfo).port);
  await once(free.close(), 'close');
  const url = `redis://127.0.0.1:${port}`;
  const server = spawn('redis-server', ['--bind', '127.0.0.1', '--port', port, '--save', '']);
  await once(server, 'spawn');
  const client = new Redis(url, { maxRetriesPerRequest: null }).on('error', () => undefined);
  await client.ping();
  const stop = () => {
    client.disconnect();
    server.kill('SIGKILL');
  };
  return { url, server, client, stop };
}
