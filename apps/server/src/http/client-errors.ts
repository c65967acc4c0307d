import { STATUS_CODES } from 'node:http';
import type { Socket } from 'node:net';
import type { Failure } from '@sumwright/core';
import { statusOf } from './failures.js';

const ERRORS: Readonly<Record<string, Failure['error']>> = {
  ERR_HTTP_REQUEST_TIMEOUT: {
    code: 'request-timeout',
    message: 'The request took too long to arrive. Send less at once.',
  },
  HPE_HEADER_OVERFLOW: {
    code: 'headers-too-large',
    message: 'The URL and the headers are too long. Send text in the body.',
  },
};
const MALFORMED = { code: 'invalid-input', message: 'The request is not valid HTTP.' };

/** Answers a request that Node gave up reading. It has no reply object, only its socket. */
export function answerClientError({ code = '' }: NodeJS.ErrnoException, socket: Socket): void {
  const error = ERRORS[code] ?? MALFORMED;
  const status = statusOf(error.code);
  const body = JSON.stringify({ error });
  const head = [
    `HTTP/1.1 ${status} ${STATUS_CODES[status]}`,
    'content-type: application/json',
    `content-length: ${body.length}`,
    'connection: close',
  ];
  if (socket.writable) socket.write(`${head.join('\r\n')}\r\n\r\n${body}`);
  socket.destroy();
}
