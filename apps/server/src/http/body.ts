import { messageOf, SumwrightError, validate, type z } from '@sumwright/core/runtime';
import { decode, type NamedBytes } from '@sumwright/formats';
import type { Runner } from '@sumwright/workers';
import { readingOptions } from '../api/requests.js';
import type { Form } from './form.js';

/** Options of the library that can reach a file or a module. */
const FIXED = ['set', 'without', 'model', 'plugin', 'plugins', 'limits'];

/** Checking takes time for each value, in the thread that answers every request. */
const MOST_VALUES = 2_000_000;

export function parseJson(bytes: Uint8Array): unknown {
  if (bytes.length === 0) return undefined;
  try {
    return JSON.parse(decode(bytes, 'The body'));
  } catch (cause) {
    const reason = cause instanceof SyntaxError ? messageOf(cause) : 'it is not in UTF-8';
    throw new SumwrightError('invalid-input', `The body is not valid JSON: ${reason}.`, { cause });
  }
}

/** Counts no further than the limit. */
function countValues(body: unknown): number {
  const open = [body];
  let count = 1;
  while (open.length > 0) {
    const value = open.pop();
    if (typeof value !== 'object' || value === null) continue;
    const inner: unknown[] = Array.isArray(value) ? value : Object.values(value);
    count += inner.length;
    if (count > MOST_VALUES) break;
    for (const entry of inner) open.push(entry);
  }
  return count;
}

export function checkBody<Schema extends z.ZodObject>(schema: Schema, body: unknown) {
  const fixed = FIXED.find((name) => body instanceof Object && Object.hasOwn(body, name));
  if (fixed) {
    const message = `A request cannot give "${fixed}": it is fixed when the server starts. Name a recipe from /v1/recipes.`;
    throw new SumwrightError('invalid-option', message);
  }
  if (countValues(body) > MOST_VALUES) {
    const message = `The request holds more than ${MOST_VALUES.toLocaleString('en')} JSON values. Send less at once.`;
    throw new SumwrightError('limit-exceeded', message);
  }
  return validate(schema, body, 'The request');
}

/** The JSON body that a form stands for. Its files are read in the pool. */
export async function bodyOfForm(form: Form, schema: z.ZodObject, run: Runner['run']) {
  const { encoding, field, ...fields } = Object.fromEntries(form.fields);
  const options = validate(readingOptions, { encoding, field }, 'The form');
  const read = (files: NamedBytes[]) => run({ name: 'read', args: [{ files, ...options }] });
  const values = Object.entries(fields).map(([name, text]) => [
    name,
    valueOf(text, schema.shape[name]),
  ]);
  return {
    ...Object.fromEntries(values),
    documents: await read(form.documents),
    ...(form.seen.length > 0 && { seen: await read(form.seen) }),
  } as unknown;
}

/** A form has only texts: `80` is a number of words, but may also be a query. */
function valueOf(text: string, schema: z.ZodType | undefined): unknown {
  if (schema?.safeParse?.(text).success) return text;
  if (text === 'true' || text === 'false') return text === 'true';
  return /^[\d.]+$/.test(text) ? Number(text) : text;
}
