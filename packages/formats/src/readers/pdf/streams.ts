/** What pdf.js does not check: it unpacks streams of any size, and takes a damaged one as ended. */
import { constants, inflateRawSync, inflateSync } from 'node:zlib';
import { checkLimit, messageOf, type ReaderJob } from '@sumwright/core/runtime';
import { fromAscii85, fromAsciiHex, lzwSize, runLengthSize } from './filters.js';

/** Bytes before a stream in which to look for its dictionary. */
const DICTIONARY = 8192;
const STREAM = />>\s{0,100}stream[ \t]*(?:\r\n?|\n)/g;
/** Fonts, colour profiles, attachments and the like, without which a page still has its text. */
const NO_PAGE_TEXT =
  /\/(?:Length1|FunctionType|ShadingType|PatternType|Alternate)\b|\/Subtype\s*\/(?!Form)|\/Type\s*\/(?!XObject|ObjStm)|^(?![^]*ObjStm)[^]*\/N\s+\d/;

interface Stream {
  readonly number: string;
  readonly dictionary: string;
  readonly data: Buffer;
}

/** A stream ends at its declared length or, where that is wrong or indirect, at `endstream`. */
function* streamsOf(file: Buffer, text: string): Generator<Stream> {
  const pattern = new RegExp(STREAM);
  for (let match, from = 0; (match = pattern.exec(text));) {
    const before = text.slice(Math.max(from, match.index - DICTIONARY), match.index);
    const head = before.lastIndexOf(' obj');
    const dictionary = before
      .slice(head + 1)
      .replace(/#([\da-f]{2})/gi, (_, code: string) => String.fromCharCode(parseInt(code, 16)));
    const start = pattern.lastIndex;
    const declared = Number(/\/Length\s+(\d+)\s*(?:\/|$)/.exec(dictionary)?.[1] ?? 0);
    const isRight = /^\s*endstream/.test(text.slice(start + declared, start + declared + 20));
    const end = isRight ? start + declared : text.indexOf('endstream', start);
    pattern.lastIndex = from = end < 0 ? text.length : end;
    const number = /(\d+)\s+\d+$/.exec(before.slice(Math.max(0, head - 20), head))?.[1] ?? '';
    yield { number, dictionary, data: file.subarray(start, from) };
  }
}

function inflated(data: Buffer, room: number, isText: boolean): Buffer {
  const maxOutputLength = Math.min(room + 1, 2 ** 32);
  // Some programs leave out the checksum, or end on a flush and not on a last block.
  const bytes = inflateSync(data, { maxOutputLength, finishFlush: constants.Z_SYNC_FLUSH });
  const isFlushed = data.subarray(-10).includes('0000ffff', 0, 'hex');
  if (isText && bytes.length > 0 && !isFlushed) inflateRawSync(data.subarray(2));
  return bytes;
}

function unpackedSize({ dictionary, data: packed }: Stream, room: number): number {
  const filters = /\/F(?:ilter)?\s*(\[[^\]]*\]|\/\w+)/.exec(dictionary)?.[1].match(/\w+/g);
  let data = packed;
  // A filter that another object names is taken to be the usual one.
  const isInflatable = packed[0] === 0x78 && /\/Filter\s+\d/.test(dictionary);
  for (const filter of filters ?? (isInflatable ? ['Fl'] : [])) {
    if (filter.startsWith('Fl')) data = inflated(data, room, !NO_PAGE_TEXT.test(dictionary));
    else if (/^A(?:SCII)?85/.test(filter)) data = fromAscii85(data);
    else if (/^A(?:SCIIHex|Hx)/.test(filter)) data = fromAsciiHex(data);
    else if (/^R(?:unLength|L)/.test(filter)) return runLengthSize(data);
    else if (filter.startsWith('LZW'))
      return lzwSize(data, /\/EarlyChange\s+0/.test(dictionary) ? 0 : 1);
  }
  return data.length;
}

/**
 * Refuses a PDF whose streams unpack to more than the limit on a file, and throws where one that
 * may hold text is damaged. Pictures do not count, since they are never unpacked.
 */
export function checkStreams({ bytes, name, limits }: ReaderJob): void {
  const file = Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length);
  const text = file.toString('latin1');
  const isEncrypted = /\/Encrypt\s*(?:\d|<<)/.test(text);
  const contents = new Set(
    text.match(/\/Contents\s*(?:\[[\d\sR]*|\d+)/g)?.flatMap((list) => list.match(/\d+/g) ?? []),
  );
  let size = 0;
  for (const stream of streamsOf(file, text)) {
    const { number, dictionary } = stream;
    if (/\/Subtype\s*\/Image/.test(dictionary) && !contents.has(number)) continue;
    try {
      size += unpackedSize(stream, limits.file - size);
    } catch (cause) {
      if ((cause as NodeJS.ErrnoException).code === 'ERR_BUFFER_TOO_LARGE') size = Infinity;
      else if (!isEncrypted && !NO_PAGE_TEXT.test(dictionary)) {
        throw new Error(
          `a page's text, in object ${number}, cannot be unpacked: ${messageOf(cause)}`,
          { cause },
        );
      }
    }
    checkLimit(limits, 'file', size, `${name}, once unpacked,`);
  }
}
