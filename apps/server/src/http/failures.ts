import {
  type Failure,
  isCallerFault,
  isSumwrightError,
  messageOf,
  toFailure,
} from '@sumwright/core/runtime';
import type { Settings } from '../settings.js';

/** Any other code is 400 if it is the caller's fault, and else 500. */
const STATUS = {
  unauthorized: 401,
  forbidden: 403,
  'not-found': 404,
  'request-timeout': 408,
  'limit-exceeded': 413,
  'unsupported-media-type': 415,
  overloaded: 429,
  'headers-too-large': 431,
  'queue-unavailable': 503,
  'shutting-down': 503,
  'timed-out': 504,
} as const;

/** A refusal that only HTTP has. */
export class Refusal extends Error {
  constructor(
    readonly code: keyof typeof STATUS,
    message: string,
  ) {
    super(message);
  }
}

export function tooLarge({ maxBody }: Pick<Settings, 'maxBody'>): Refusal {
  const megabytes = Number((maxBody / 2 ** 20).toPrecision(3));
  const message = `The request is over the limit of ${megabytes} MB. Send less at once, or raise --max-body.`;
  return new Refusal('limit-exceeded', message);
}

export const statusOf = (code: string): number =>
  STATUS[code as Refusal['code']] ?? (isCallerFault(code) ? 400 : 500);

export function failureOf(error: unknown, settings: Pick<Settings, 'maxBody'>): Failure {
  if (error instanceof Refusal) return { error: { code: error.code, message: error.message } };
  if (isSumwrightError(error)) return toFailure(error);
  // Fastify's own errors carry a status.
  const { statusCode = 500 } = error as { statusCode?: number };
  if (statusCode === 413) return failureOf(tooLarge(settings), settings);
  if (statusCode === 415) {
    const message = 'Send "Content-Type: application/json", or files as multipart/form-data.';
    return failureOf(new Refusal('unsupported-media-type', message), settings);
  }
  if (statusCode >= 500) return toFailure(error);
  return {
    error: { code: 'invalid-input', message: `The request is malformed: ${messageOf(error)}.` },
  };
}
