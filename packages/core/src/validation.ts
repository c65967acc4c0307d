import type * as z from 'zod';
import { toDotPath } from 'zod/v4/core';
import { type ErrorCode, SumwrightError, suggest } from './errors.js';

/**
 * Compiling a schema takes longer than the few checks that a process makes with it. Only the
 * first fault is told, and to collect one for each entry of a long list could exhaust the memory.
 */
const PARSING = { jitless: true, abortEarly: true };

/** Checks a value from outside. The error is one line: the subject, the field and the cause. */
export function validate<Schema extends z.ZodType>(
  schema: Schema,
  value: unknown,
  subject: string,
  code: ErrorCode = 'invalid-input',
): z.output<Schema> {
  const result = schema.safeParse(value, PARSING);
  if (result.success) return result.data;
  throw new SumwrightError(code, `${subject}: ${describe(result.error.issues[0], schema)}`);
}

function describe(issue: z.core.$ZodIssue, schema: z.ZodType): string {
  if (issue.code === 'invalid_union') {
    // The alternative that matched the value's type knows what is wrong inside it.
    const inner = issue.errors.flat().find(({ path }) => path.length > 0);
    if (inner) return describe({ ...inner, path: [...issue.path, ...inner.path] }, schema);
  }
  if (issue.code === 'unrecognized_keys' && issue.path.length === 0 && 'shape' in schema) {
    const [key] = issue.keys;
    return `unknown option "${key}". ${suggest(key, Object.keys(schema.shape as object))}`;
  }
  const cause = issue.message
    .replace(/^Invalid input: /, '')
    .replace(/^\w/, (c) => c.toLowerCase());
  return issue.path.length > 0 ? `${toDotPath(issue.path)}: ${cause}.` : `${cause}.`;
}
