import {
  checkLimit,
  isSumwrightError,
  messageOf,
  type ReaderJob,
  SumwrightError,
} from '@sumwright/core/runtime';
import { unzipSync } from 'fflate';
import { decode } from '../../bytes/decode.js';

const PARTS = {
  body: /^word\/document\d*\.xml$/,
  styles: /^word\/styles\.xml$/,
  properties: /^docProps\/core\.xml$/,
};

/** Word wraps an encrypted document in the container of the old .doc format. */
const isCompoundFile = (bytes: Uint8Array) => bytes[0] === 0xd0 && bytes[1] === 0xcf;

/** The XML of the parts that we read. Pictures are never unpacked. */
export function partsOf({ bytes, name, limits }: ReaderJob): Record<keyof typeof PARTS, string> {
  if (isCompoundFile(bytes)) {
    const message = `${name} is encrypted, or is an old .doc file. Save it from Word as .docx, without a password.`;
    throw new SumwrightError('invalid-input', message);
  }
  const damaged = (cause: unknown) => {
    const message = `${name} is damaged, or is no Word document (${messageOf(cause)}). Save it again from Word.`;
    return new SumwrightError('invalid-input', message, { cause });
  };
  let size = 0;
  try {
    // A part is unpacked into a buffer of the size that it declares, so it cannot lie its way past.
    const files = unzipSync(bytes, {
      filter(file) {
        if (!Object.values(PARTS).some((part) => part.test(file.name))) return false;
        checkLimit(limits, 'file', (size += file.originalSize), `${name}, once unpacked,`);
        return true;
      },
    });
    const xmlOf = (part: RegExp) => {
      const path = Object.keys(files).find((file) => part.test(file));
      return path === undefined ? '' : decode(files[path], path);
    };
    const body = xmlOf(PARTS.body);
    if (!/document>\s*$/.test(body.slice(-100))) throw new Error('it has no whole body');
    return { body, styles: xmlOf(PARTS.styles), properties: xmlOf(PARTS.properties) };
  } catch (error) {
    if (!isSumwrightError(error)) throw damaged(error);
    throw error.code === 'limit-exceeded' ? error : damaged('a part of it is not text');
  }
}
