import { closest, distance } from 'fastest-levenshtein';

/** Stable codes, each with whose fault it is: the caller's (exit 2, HTTP 400) or ours (exit 1). */
const CODES = {
  'invalid-input': 'caller',
  'empty-input': 'caller',
  'unreadable-file': 'caller',
  'limit-exceeded': 'caller',
  'invalid-option': 'caller',
  'unknown-name': 'caller',
  'invalid-recipe': 'caller',
  'invalid-plugin': 'caller',
  'invalid-model': 'caller',
  'model-mismatch': 'caller',
  'budget-too-small': 'caller',
  'unsupported-request': 'caller',
  'unsupported-language': 'caller',
  'component-failed': 'ours',
  'timed-out': 'ours',
  'worker-died': 'ours',
  overloaded: 'ours',
  'queue-unavailable': 'ours',
  internal: 'ours',
} as const;

export type ErrorCode = keyof typeof CODES;

export class SumwrightError extends Error {
  override readonly name = 'SumwrightError';

  constructor(
    readonly code: ErrorCode,
    message: string,
    options?: ErrorOptions,
  ) {
    super(message, options);
  }
}

/** Goes by name, not by class: a process may hold two copies of this package. */
export function isSumwrightError(error: unknown): error is SumwrightError {
  return (error as Error | null | undefined)?.name === 'SumwrightError';
}

/** Whether the caller can mend an error of this code by changing the input or the options. */
export const isCallerFault = (code: string): boolean => CODES[code as ErrorCode] === 'caller';

export const messageOf = (error: unknown): string =>
  String((error as Error | null | undefined)?.message ?? error);

export interface Failure {
  readonly id?: string;
  readonly error: { readonly code: string; readonly message: string };
}

export function toFailure(error: unknown, id?: string): Failure {
  const code = isSumwrightError(error) ? error.code : 'internal';
  return { ...(id === undefined ? {} : { id }), error: { code, message: messageOf(error) } };
}

/** A sentence that offers the nearest known name or, when none is near, all of them. */
export function suggest(name: string, known: readonly string[]): string {
  if (known.length === 0) return 'There are none.';
  const nearest = closest(name, known);
  return distance(name, nearest) <= Math.max(2, name.length / 3)
    ? `Did you mean "${nearest}"?`
    : `Choose from: ${known.join(', ')}.`;
}

export const unknownName = (what: string, name: string, known: readonly string[], hint = '') =>
  new SumwrightError('unknown-name', `Unknown ${what} "${name}". ${suggest(name, known)}${hint}`);

/** Advice names the option as the library and the HTTP API do. This adds the command's spelling. */
export const asFlags = (flags: string) => `(on the command line, ${flags})`;
