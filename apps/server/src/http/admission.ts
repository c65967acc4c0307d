import type { IncomingMessage, ServerResponse } from 'node:http';
import type { Pool } from '@sumwright/workers/pool';
import type { Settings } from '../settings.js';
import { Refusal, tooLarge } from './failures.js';

/** The bodies in hand may add up to this many of the largest. */
const LARGEST_BODIES = 8;

/** Lets in only as much work as the pool can soon do. It decides before a body is read. */
export class Admission {
  private requests = 0;
  private bytes = 0;

  constructor(
    private readonly settings: Pick<Settings, 'threads' | 'maxWaiting' | 'maxBody'>,
    private readonly pool: Pool,
  ) {}

  admit(request: IncomingMessage, response: ServerResponse): void {
    const { threads, maxWaiting, maxBody } = this.settings;
    // A body in chunks declares no length, so it counts as the largest until it has arrived.
    const isChunked = 'transfer-encoding' in request.headers;
    let size = isChunked ? maxBody : Number(request.headers['content-length'] ?? 0);
    if (size > maxBody) throw tooLarge(this.settings);
    // A request whose client has left is no longer counted here, but may still be in the pool.
    const isFull =
      this.requests >= threads + maxWaiting || this.pool.load.waiting >= threads + maxWaiting;
    if (isFull || this.bytes + size > LARGEST_BODIES * maxBody) {
      throw new Refusal('overloaded', 'The server is busy. Try again in a moment.');
    }
    this.requests++;
    this.bytes += size;
    const shrinkTo = (bytes: number) => {
      const freed = Math.max(0, size - bytes);
      this.bytes -= freed;
      size -= freed;
    };
    if (isChunked) measure(request, shrinkTo);
    response.once('close', () => {
      this.requests--;
      shrinkTo(0);
    });
  }
}

/** The pause keeps the body from flowing before its parser asks for it. */
function measure(request: IncomingMessage, onEnd: (bytes: number) => void): void {
  let bytes = 0;
  request.pause().on('data', (chunk: Buffer) => (bytes += chunk.length));
  request.once('end', () => onEnd(bytes));
}
