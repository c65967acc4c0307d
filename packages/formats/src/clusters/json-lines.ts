import {
  checkLimit,
  DEFAULT_LIMITS,
  type Failure,
  type Limits,
  toFailure,
} from '@sumwright/core/runtime';
import { type Chunks, chunksOf, labelOf, peek, unpacked } from '../bytes/chunks.js';
import { decode, decoderFor, notEncodedAs } from '../bytes/decode.js';
import { parseJson } from './parse-json.js';

export interface LineOptions {
  readonly encoding?: string;
  /** The file streams, so the limit on a file holds for each of its lines. */
  readonly limits?: Partial<Limits>;
  /** The documents are a retriever's chunks, whose ids may repeat. */
  readonly chunks?: boolean;
}

export interface JsonLine {
  readonly value: unknown;
  readonly line: number;
  /** The file and the line, to start a message with. */
  readonly place: string;
}

export const isFailure = (entry: object): entry is Failure => 'error' in entry;

const NEWLINE = 0x0a;
const LEADING_ID = /^\s*\{\s*"id"\s*:\s*(?:"([^"\\]*)"|(-?\d+)\s*,)/;

/** Streams a JSON Lines file, gzipped or not; `-` is stdin. A bad line is a failure in its place. */
export const readJsonLines = (path: string, options: LineOptions = {}) =>
  parseJsonLines(chunksOf(path), labelOf(path), options);

export async function* parseJsonLines(
  chunks: Chunks,
  name: string,
  options: LineOptions,
): AsyncGenerator<JsonLine | Failure> {
  const limits = { ...DEFAULT_LIMITS, ...options.limits };
  const [head, all] = await peek(unpacked(chunks, name));
  const decoder = decoderFor(head, options.encoding);
  // Each line is decoded by itself, so that bad bytes spoil only their own line. In UTF-16 alone,
  // the byte of a line feed can be half of another character.
  const wide = decoder.encoding.startsWith('utf-16');
  const encoding = wide ? 'utf-8' : decoder.encoding;
  const narrow = wide ? asUtf8(all, decoder, name) : all;
  let line = 0;
  for await (const { parts, size } of splitLines(narrow, limits.file)) {
    const place = `${name}, line ${++line}`;
    const bytes = Buffer.concat(parts);
    let entry: JsonLine | Failure | undefined;
    try {
      checkLimit(limits, 'file', size, place);
      const text = decode(bytes, place, encoding).trim();
      if (text) entry = { value: parseJson(text, place, ONE_A_LINE, limits), line, place };
    } catch (error) {
      const [, text, number] = LEADING_ID.exec(bytes.toString('utf8', 0, 1000)) ?? [];
      entry = toFailure(error, text ?? number);
    }
    if (entry) yield entry;
  }
}

export const ONE_A_LINE = 'Each line must hold one whole JSON object.';

async function* asUtf8(chunks: Chunks, decoder: ReturnType<typeof decoderFor>, name: string) {
  const convert = (chunk?: Uint8Array) => {
    try {
      return Buffer.from(decoder.decode(chunk, { stream: chunk !== undefined }));
    } catch (cause) {
      throw notEncodedAs(name, decoder.encoding, cause);
    }
  };
  for await (const chunk of chunks) yield convert(chunk);
  yield convert();
}

/** Of a line longer than `limit` bytes, only the first part is kept. */
async function* splitLines(chunks: Chunks, limit: number) {
  let line = { parts: [] as Uint8Array[], size: 0 };
  const add = (part: Uint8Array) => {
    line.parts.push(part);
    line.size += part.length;
    if (line.size > limit) line.parts.length = 1;
  };
  for await (const chunk of chunks) {
    let start = 0;
    for (let end; (end = chunk.indexOf(NEWLINE, start)) >= 0; start = end + 1) {
      add(chunk.subarray(start, end));
      yield line;
      line = { parts: [], size: 0 };
    }
    if (start < chunk.length) add(chunk.subarray(start));
  }
  if (line.size > 0) yield line;
}
