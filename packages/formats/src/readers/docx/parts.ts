import {
  checkLimit,
  isSumwrightError,
  messageOf,
  type ReaderJob,
  SumwrightError,
} from '@sumwright/core/runtime';
import { type FileEntry, Uint8ArrayReader, ZipReader } from '@zip.js/zip.js/lib/zip-core-native.js';
import { decoderFor } from '../../bytes/decode.js';
import { countEach, partCounter } from '../limits.js';

const PARTS = {
  body: /^word\/document\d*\.xml$/,
  styles: /^word\/styles\.xml$/,
  footnotes: /^word\/footnotes\.xml$/,
  properties: /^docProps\/core\.xml$/,
};

export type Parts = Record<keyof typeof PARTS, string>;

/** A page as Word writes it has a thousand or two. */
const MOST_TAGS = 5_000_000;
const MOST_ENTRIES = 20_000;

/** Word wraps an encrypted document in the container of the old .doc format. */
const isCompoundFile = (bytes: Uint8Array) => bytes[0] === 0xd0 && bytes[1] === 0xcf;

/** Unpacks a part piece by piece, so that `check` can stop it early. */
async function textOf(entry: FileEntry, check: (piece: string, bytes: number) => void) {
  const pieces: string[] = [];
  let decoder: ReturnType<typeof decoderFor> | undefined;
  const write = (bytes: Uint8Array) => {
    const piece = (decoder ??= decoderFor(bytes)).decode(bytes, { stream: true });
    check(piece, bytes.length);
    pieces.push(piece);
  };
  await entry.getData(new WritableStream({ write }));
  return pieces.join('');
}

/** The XML of the parts that we read, each checked against its checksum. Pictures are never unpacked. */
export async function partsOf(job: ReaderJob): Promise<Parts> {
  const { bytes, name, limits } = job;
  if (isCompoundFile(bytes)) {
    const message = `${name} is encrypted, or is an old .doc file. Save it from Word as .docx, without a password.`;
    throw new SumwrightError('invalid-input', message);
  }
  const countTag = partCounter(job, MOST_TAGS, 'XML tags');
  const countEntry = partCounter(job, MOST_ENTRIES, 'packed files');
  let size = 0;
  const check = (piece: string, more: number) => {
    checkLimit(limits, 'file', (size += more), `${name}, once unpacked,`);
    countEach('<', piece, countTag);
  };
  const parts: Parts = { body: '', styles: '', footnotes: '', properties: '' };
  try {
    const options = { checkSignature: true, useWebWorkers: false };
    const archive = new ZipReader(new Uint8ArrayReader(bytes), options);
    for await (const entry of archive.getEntriesGenerator()) {
      countEntry();
      const part = (Object.keys(PARTS) as (keyof Parts)[]).find((key) =>
        PARTS[key].test(entry.filename),
      );
      if (part && !entry.directory) parts[part] ||= await textOf(entry, check);
    }
    if (!/document>\s*$/.test(parts.body.slice(-100))) throw new Error('it has no whole body');
    return parts;
  } catch (cause) {
    if (isSumwrightError(cause)) throw cause;
    const fault = /CRC|signature/i.test(messageOf(cause))
      ? 'its checksum is wrong'
      : messageOf(cause);
    const message = `${name} is damaged, or is no Word document (${fault}). Get a whole copy, or save it again from Word.`;
    throw new SumwrightError('invalid-input', message, { cause });
  }
}
