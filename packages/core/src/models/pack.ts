import { messageOf, SumwrightError } from '../errors.js';

/**
 * A pack holds JSON and typed arrays, and nothing that can run. Its layout: `SUMW`, the header's
 * length in bytes (32 bits, little-endian), the header as UTF-8 JSON, then the arrays, each on a
 * multiple of eight bytes. In the header an array is `{"$array": type, "offset", "length"}`.
 */
const MAGIC = 'SUMW';
const PREAMBLE = 8;

// prettier-ignore
const ARRAYS = {
  Int8Array, Uint8Array, Int16Array, Uint16Array, Int32Array, Uint32Array, Float32Array, Float64Array,
};
type ArrayName = keyof typeof ARRAYS;

const aligned = (size: number) => Math.ceil(size / 8) * 8;

export function encodePack(value: unknown): Uint8Array {
  const arrays: { bytes: Uint8Array; offset: number }[] = [];
  let size = 0;
  const json = JSON.stringify(value, (_, item: unknown) => {
    if (!ArrayBuffer.isView(item)) return item;
    const {
      buffer,
      byteOffset,
      byteLength,
      length,
      [Symbol.toStringTag]: type,
    } = item as Int8Array;
    const offset = size;
    arrays.push({ bytes: new Uint8Array(buffer, byteOffset, byteLength), offset });
    size = aligned(size + byteLength);
    return { $array: type, offset, length };
  });
  const header = new TextEncoder().encode(json);
  const body = aligned(PREAMBLE + header.length);
  const pack = new Uint8Array(body + size);
  pack.set(new TextEncoder().encode(MAGIC));
  new DataView(pack.buffer).setUint32(MAGIC.length, header.length, true);
  pack.set(header, PREAMBLE);
  for (const { bytes, offset } of arrays) pack.set(bytes, body + offset);
  return pack;
}

/** The arrays of the result are views of `bytes`: nothing is parsed but the header. */
export function decodePack(bytes: Uint8Array, source: string): unknown {
  const pack = bytes.byteOffset % 8 === 0 ? bytes : new Uint8Array(bytes);
  const textOf = (start: number, end: number) =>
    new TextDecoder().decode(pack.subarray(start, end));
  if (pack.length < PREAMBLE || textOf(0, MAGIC.length) !== MAGIC) {
    const message = `${source} is not a Sumwright model file. "sumwright train" makes one.`;
    throw new SumwrightError('invalid-model', message);
  }
  const headerEnd =
    PREAMBLE + new DataView(pack.buffer, pack.byteOffset).getUint32(MAGIC.length, true);
  const revive = (item: unknown): unknown => {
    if (typeof item !== 'object' || item === null) return item;
    if ('$array' in item) {
      const { $array, offset, length } = item as {
        $array: ArrayName;
        offset: number;
        length: number;
      };
      const start = aligned(headerEnd) + offset;
      if (start + length * ARRAYS[$array].BYTES_PER_ELEMENT > pack.length) {
        throw new Error('it ends too early');
      }
      return new ARRAYS[$array](pack.buffer as ArrayBuffer, pack.byteOffset + start, length);
    }
    const fields = item as Record<string, unknown>;
    for (const key of Object.keys(fields)) {
      if (typeof fields[key] === 'object') fields[key] = revive(fields[key]);
    }
    return item;
  };
  try {
    if (headerEnd > pack.length) throw new Error('it ends too early');
    return revive(JSON.parse(textOf(PREAMBLE, headerEnd)));
  } catch (cause) {
    const message = `${source} is damaged (${messageOf(cause)}). Copy or train it again.`;
    throw new SumwrightError('invalid-model', message, { cause });
  }
}
