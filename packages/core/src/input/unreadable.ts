import { messageOf, SumwrightError } from '../errors.js';

const CAUSES: Readonly<Record<string, string>> = {
  ENOENT: 'there is no such file or folder. Check the path',
  ENOTDIR: 'a part of the path is not a folder. Check the path',
  EISDIR: 'it is a folder. Name a file',
  EACCES: 'permission is denied. Check its owner and mode',
};

/** The error for a file that the system would not open, in plain words. */
export function unreadable(path: string, cause: unknown): SumwrightError {
  const reason = CAUSES[(cause as NodeJS.ErrnoException).code ?? ''] ?? messageOf(cause);
  return new SumwrightError('unreadable-file', `Cannot read ${path}: ${reason}.`, { cause });
}
