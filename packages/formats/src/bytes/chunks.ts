import { createReadStream } from 'node:fs';
import { pipeline } from 'node:stream';
import {
  checkLimit,
  isSumwrightError,
  type Limits,
  messageOf,
  SumwrightError,
  unreadable,
} from '@sumwright/core/runtime';

export type Chunks = AsyncIterable<Uint8Array>;

/** The path that stands for standard input. */
export const STDIN = '-';
export const labelOf = (path: string): string => (path === STDIN ? 'stdin' : path);

export async function* chunksOf(path: string): AsyncGenerator<Uint8Array> {
  try {
    yield* path === STDIN ? process.stdin : createReadStream(path);
  } catch (error) {
    throw unreadable(labelOf(path), error);
  }
}

/** Enough bytes for gzip's signature and for any byte-order mark. */
const HEAD = 3;

/** Shows a stream's first bytes, and gives the whole stream back. */
export async function peek(chunks: Chunks): Promise<[head: Uint8Array, all: Chunks]> {
  const iterator = chunks[Symbol.asyncIterator]();
  let head: Uint8Array = new Uint8Array();
  while (head.length < HEAD) {
    const next = await iterator.next();
    if (next.done) break;
    head = Buffer.concat([head, next.value]);
  }
  async function* all() {
    try {
      yield head;
      yield* { [Symbol.asyncIterator]: () => iterator };
    } finally {
      await iterator.return?.();
    }
  }
  return [head, all()];
}

export const isGzip = (head: Uint8Array): boolean => head[0] === 0x1f && head[1] === 0x8b;

/** The stream itself or, if it is gzipped, what it holds. */
export async function* unpacked(chunks: Chunks, name: string): AsyncGenerator<Uint8Array> {
  const [head, all] = await peek(chunks);
  if (!isGzip(head)) return yield* all;
  const { createGunzip } = await import('node:zlib');
  try {
    // An error destroys the last stream of the pipeline, and so reaches whoever reads that.
    yield* pipeline(all, createGunzip({ chunkSize: 2 ** 16 }), () => undefined);
  } catch (cause) {
    if (isSumwrightError(cause)) throw cause;
    const message = `${name} is a damaged gzip file (${messageOf(cause)}). Get a whole copy.`;
    throw new SumwrightError('invalid-input', message, { cause });
  }
}

/** All the bytes of a stream, which is dropped as soon as it passes the limit on a file. */
export async function gather(chunks: Chunks, limits: Limits, subject: string): Promise<Uint8Array> {
  const parts = [];
  let size = 0;
  for await (const chunk of chunks) {
    checkLimit(limits, 'file', (size += chunk.length), subject);
    parts.push(chunk);
  }
  return Buffer.concat(parts);
}
