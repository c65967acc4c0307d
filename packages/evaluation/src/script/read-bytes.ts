import { readFileSync } from 'node:fs';
import { SumwrightError } from '@sumwright/core';

/** `role` says what the file is for, in the message that a failure gives. */
export function readBytes(path: string, role: string): Buffer {
  try {
    return readFileSync(path);
  } catch (cause) {
    const { code, message } = cause as NodeJS.ErrnoException;
    const reason = code === 'ENOENT' ? 'no such file' : message;
    throw new SumwrightError('unreadable-file', `Cannot read the ${role} ${path}: ${reason}.`, {
      cause,
    });
  }
}
