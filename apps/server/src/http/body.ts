import { SumwrightError, validate, type z } from '@sumwright/core/runtime';
import { decode, parseJson } from '@sumwright/formats';
import { checkJsonSize } from '@sumwright/workers';

/** Options of the library that can reach a file or a module. */
const FIXED = ['set', 'without', 'model', 'plugin', 'plugins', 'limits'];

function textOf(bytes: Uint8Array): string {
  try {
    return decode(bytes, 'The body');
  } catch (cause) {
    const message = 'The body is not valid JSON: it is not in UTF-8.';
    throw new SumwrightError('invalid-input', message, { cause });
  }
}

export const parseBody = (bytes: Uint8Array): unknown =>
  bytes.length === 0 ? undefined : parseJson(textOf(bytes), 'The body', 'Send one JSON object.');

export function checkBody<Schema extends z.ZodObject>(schema: Schema, body: unknown) {
  const fixed = FIXED.find((name) => body instanceof Object && Object.hasOwn(body, name));
  if (fixed) {
    const message = `A request cannot give "${fixed}": it is fixed when the server starts. Name a recipe from /v1/recipes.`;
    throw new SumwrightError('invalid-option', message);
  }
  checkJsonSize(body, 'The request');
  return validate(schema, body, 'The request');
}
