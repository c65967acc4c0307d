/** As much of the filters of ISO 32000, 7.4, as it takes to tell how large a stream becomes. */

export function fromAscii85(data: Buffer): Buffer {
  const end = data.indexOf('~');
  const digits = data.subarray(0, end < 0 ? undefined : end).filter((code) => code > 0x20);
  const zeros = digits.reduce((sum, code) => sum + Number(code === 0x7a), 0);
  const bytes = Buffer.alloc(digits.length + 4 * zeros + 4);
  let size = 0;
  for (let at = 0; at < digits.length;) {
    if (digits[at] === 0x7a) [at, size] = [at + 1, size + 4];
    else {
      let value = 0;
      // A last group that is short is filled up with the highest digit.
      for (let place = 0; place < 5; place++)
        value = value * 85 + (digits[at + place] ?? 0x75) - 0x21;
      bytes.writeUInt32BE(value >>> 0, size);
      size += Math.min(5, digits.length - at) - 1;
      at += 5;
    }
  }
  return bytes.subarray(0, size);
}

export const fromAsciiHex = (data: Buffer): Buffer =>
  Buffer.from(data.toString('latin1').replace(/>[^]*|[^\da-f>]+/gi, ''), 'hex');

export function runLengthSize(data: Buffer): number {
  let size = 0;
  for (let at = 0; at < data.length && data[at] !== 128; at += data[at] < 128 ? data[at] + 2 : 2) {
    size += data[at] < 128 ? data[at] + 1 : 257 - data[at];
  }
  return size;
}

const [CLEAR, END, CODES] = [256, 257, 4096];

/** `early` is the stream's `EarlyChange`: by how many codes their width grows before it must. */
export function lzwSize(data: Buffer, early: number): number {
  const lengths = new Uint16Array(CODES + 1).fill(1);
  let [size, next, previous, held, bits] = [0, END + 1, 0, 0, 0];
  for (const byte of data) {
    [held, bits] = [((held << 8) | byte) & 0xffffff, bits + 8];
    const width = Math.min(12, 32 - Math.clz32(next + early));
    if (bits < width) continue;
    const code = (held >> (bits -= width)) & (2 ** width - 1);
    if (code === END) break;
    if (code === CLEAR) [next, previous] = [END + 1, 0];
    else {
      const length = code < next ? lengths[code] : previous + 1;
      if (previous > 0 && next < CODES) lengths[next++] = previous + 1;
      size += previous = length;
    }
  }
  return size;
}
