import type { IncomingMessage, ServerResponse } from 'node:http';
import type { Pool } from '@sumwright/workers/pool';
import type { Settings } from '../settings.js';
import { Refusal, tooLarge } from './failures.js';

/** The bodies in hand may add up to this many of the largest. */
const LARGEST_BODIES = 8;

const busy = () => new Refusal('overloaded', 'The server is busy. Try again in a moment.');

/**
 * Lets in only as much work as the pool can soon do. A request is charged for the bytes that it
 * has sent, and takes a place in line only once it is whole, so a stalled one keeps nobody out.
 */
export class Admission {
  private requests = 0;
  private bytes = 0;

  constructor(
    private readonly settings: Pick<Settings, 'threads' | 'maxWaiting' | 'maxBody'>,
    private readonly pool: Pool,
  ) {}

  /** Before the body is read: refuses what is sure not to fit, and counts the rest as it comes. */
  receive(request: IncomingMessage, response: ServerResponse): void {
    const { maxBody } = this.settings;
    const declared = Number(request.headers['content-length'] ?? 0);
    if (declared > maxBody) throw tooLarge(this.settings);
    if (this.isLineFull || !this.hasRoomFor(declared)) throw busy();
    let received = 0;
    const charge = ({ length }: Buffer) => {
      const isTooLarge = received + length > maxBody;
      if (isTooLarge || !this.hasRoomFor(length)) {
        // This stops the body's parser and, unlike `destroy`, keeps the socket for the reply.
        request.off('data', charge).once('error', () => undefined);
        request.emit('error', isTooLarge ? tooLarge(this.settings) : busy());
        return;
      }
      received += length;
      this.bytes += length;
    };
    // The pause keeps the body from flowing before its parser asks for it.
    request.pause().on('data', charge);
    response.once('close', () => {
      request.off('data', charge);
      this.bytes -= received;
    });
  }

  /** Once the body is whole. */
  admit(response: ServerResponse): void {
    if (this.isLineFull) throw busy();
    if (response.closed) return;
    this.requests++;
    response.once('close', () => this.requests--);
  }

  private get isLineFull(): boolean {
    const { threads, maxWaiting } = this.settings;
    // A request whose client has left is no longer counted here, but may still be in the pool.
    return Math.max(this.requests, this.pool.load.waiting) >= threads + maxWaiting;
  }

  private hasRoomFor(bytes: number): boolean {
    return this.bytes + bytes <= LARGEST_BODIES * this.settings.maxBody;
  }
}
