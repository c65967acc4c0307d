import { TextDecoder } from '@exodus/bytes/encoding.js';
import { type ReaderJob, SumwrightError } from '@sumwright/core';
import { getEncoding } from 'encoding-sniffer/sniffer';
import { decoderFor } from '../../bytes/decode.js';

/** Characters. Binary data and UTF-16 show a zero this soon, while a page survives a stray one. */
const HEAD = 100;

/** Decodes as a browser does: a bad byte becomes U+FFFD, and a declaration counts wherever it stands. */
export function decodePage({ bytes, name, encoding: given }: ReaderJob) {
  const label = given ?? getEncoding(bytes, { defaultEncoding: 'utf-8', maxBytes: bytes.length });
  const { encoding } = decoderFor(bytes, label);
  const source = new TextDecoder(encoding).decode(bytes);
  if (source.lastIndexOf('\0', HEAD) >= 0) {
    throw new SumwrightError(
      'invalid-input',
      `${name} holds binary data. If it is a page, name its encoding, such as --encoding utf-16le.`,
    );
  }
  return { source: source.replaceAll('\0', ''), encoding };
}
