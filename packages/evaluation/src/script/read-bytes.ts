import { readFileSync } from 'node:fs';
import { unreadable } from '@sumwright/core/runtime';

export function readBytes(path: string): Buffer {
  try {
    return readFileSync(path);
  } catch (cause) {
    throw unreadable(path, cause);
  }
}
