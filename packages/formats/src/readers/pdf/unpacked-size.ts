import { constants, inflateSync } from 'node:zlib';
import { checkLimit, type ReaderJob } from '@sumwright/core/runtime';

/** Bytes before a stream in which to look for its dictionary. */
const DICTIONARY = 1000;

/**
 * Refuses a PDF whose streams unpack to more than the limit on a file: pdf.js has no such limit.
 * Pictures do not count, since they are never unpacked.
 */
export function checkUnpackedSize({ bytes, name, limits }: ReaderJob): void {
  const file = Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length);
  let size = 0;
  for (let at = file.indexOf('stream'); at >= 0; at = file.indexOf('stream', at + 1)) {
    const before = file.toString('latin1', Math.max(0, at - DICTIONARY), at);
    const dictionary = before.slice(before.lastIndexOf(' obj') + 1);
    if (
      !/>>\s*$/.test(before) ||
      !dictionary.includes('/Fl') ||
      /\/Subtype\s*\/Image/.test(dictionary)
    )
      continue;
    size += inflatedSize(file.subarray(file.indexOf('\n', at) + 1), limits.file - size);
    checkLimit(limits, 'file', size, `${name}, once unpacked,`);
  }
}

function inflatedSize(stream: Uint8Array, room: number): number {
  try {
    const maxOutputLength = Math.min(room + 1, 2 ** 32);
    return inflateSync(stream, { maxOutputLength, finishFlush: constants.Z_SYNC_FLUSH }).length;
  } catch (error) {
    // A stream that is encrypted or damaged is for pdf.js to report.
    return (error as NodeJS.ErrnoException).code === 'ERR_BUFFER_TOO_LARGE' ? Infinity : 0;
  }
}
