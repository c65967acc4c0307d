import { open, rm, stat } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { unreadable } from '@sumwright/core/runtime';
import { type Chunks, chunksOf, STDIN } from './chunks.js';

/** An input that several readers can each take from its start, at their own pace. */
export interface Rereadable {
  read(): Chunks;
  close(): Promise<void>;
}

export async function openRereadable(path: string): Promise<Rereadable> {
  const refuse = (error: unknown) => Promise.reject(unreadable(path, error));
  const isPipe = path === STDIN || (await stat(path).catch(refuse)).isFIFO();
  return isPipe ? spool(chunksOf(path)) : { read: () => chunksOf(path), close: async () => {} };
}

/** A pipe can be read only once, so what comes through it is kept in a file that has no name. */
export async function spool(chunks: Chunks): Promise<Rereadable> {
  const path = join(tmpdir(), `sumwright-${crypto.randomUUID()}`);
  const file = await open(path, 'ax+', 0o600);
  await rm(path);
  const source = chunks[Symbol.asyncIterator]();
  let size = 0;
  let ended = false;
  let pulling: Promise<void> | undefined;

  async function pull() {
    const next = await source.next();
    if (next.done) ended = true;
    else {
      await file.appendFile(next.value);
      size += next.value.length;
    }
    pulling = undefined;
  }

  async function* read() {
    for (let position = 0; position < size || !ended;) {
      if (position === size) await (pulling ??= pull());
      else {
        const buffer = Buffer.allocUnsafe(Math.min(size - position, 2 ** 16));
        const { bytesRead } = await file.read(buffer, 0, buffer.length, position);
        position += bytesRead;
        yield buffer.subarray(0, bytesRead);
      }
    }
  }

  async function close() {
    // Not awaited: it would wait for a pending read, and so for the pipe's writer.
    void source.return?.();
    await file.close();
  }
  return { read, close };
}
