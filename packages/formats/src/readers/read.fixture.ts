import { readFileSync } from 'node:fs';
import { type Document, PROSE_BLOCKS, Runtime } from '@sumwright/core/runtime';
import formats, { readBytes, type ReadOptions } from '../index.js';

export const runtime = new Runtime([formats]);

export const fixture = (name: string) =>
  readFileSync(new URL(`../../fixtures/${name}`, import.meta.url));

export const readAll = (name: string, content: string | Uint8Array, options?: ReadOptions) =>
  readBytes(runtime, { name, bytes: Buffer.from(content) }, options);

export const read = async (name: string, content: string | Uint8Array, options?: ReadOptions) =>
  (await readAll(name, content, options))[0];

/** A file's first document, and the messages of its notices. */
export async function readWithNotices(name: string, content: string | Uint8Array) {
  const notices: string[] = [];
  const document = await read(name, content, { onNotice: ({ message }) => notices.push(message) });
  return { document, notices };
}

/** The blocks that can give summary sentences, each behind its speaker. */
export const proseOf = ({ text, blocks = [] }: Document) =>
  blocks
    .filter(({ kind }) => PROSE_BLOCKS.has(kind))
    .map(({ start, end, speaker }) => (speaker ? `${speaker}> ` : '') + text.slice(start, end));
