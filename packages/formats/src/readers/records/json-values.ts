import { checkLimit, type ReaderJob, SumwrightError } from '@sumwright/core/runtime';
import { decode } from '../../bytes/decode.js';
import { type CheckedCluster, checkCluster, orThrow } from '../../clusters/cluster-file.js';
import { ONE_A_LINE } from '../../clusters/json-lines.js';
import { parseJson, valueCounter } from '../../clusters/parse-json.js';
import type { FileJob } from '../../input/read-bytes.js';
import { checkLines } from '../limits.js';
import { filledLines } from '../lines.js';

export interface JsonValue {
  readonly value: unknown;
  /** In JSON Lines. */
  readonly line?: number;
}

/** In one JSON value, a closing bracket is never followed by an opening one without a comma. */
const SEVERAL_VALUES = /[}\]"][ \t]*[\r\n]\s*[{["]/;

function startsWithWholeLine(text: string): boolean {
  const first = text
    .trimStart()
    .split(/[\r\n]/, 1)[0]
    .trimEnd();
  return ['{}', '[]', '""'].includes(first[0] + first.at(-1));
}

/** The one value of a JSON file, or each value of a JSON Lines file: people mix up the names. */
export function jsonValuesOf({ bytes, name, encoding, limits }: ReaderJob): JsonValue[] {
  const text = decode(bytes, name, encoding);
  if (text.trim() === '') return [];
  if (!startsWithWholeLine(text) || !SEVERAL_VALUES.test(text)) {
    return [{ value: parseJson(text, name, 'Mend it, or export it again.', limits) }];
  }
  checkLines(text, { name, limits });
  const count = valueCounter(name, limits);
  const values: JsonValue[] = [];
  for (const { offset, end, line } of filledLines(text)) {
    const json = text.slice(offset, end).trim();
    if (json === '') continue;
    checkLimit(limits, 'documents', values.length + 1, name);
    values.push({
      value: parseJson(json, `${name}, line ${line}`, ONE_A_LINE, limits, count),
      line,
    });
  }
  return values;
}

export const isObject = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

export const isSummary = (value: unknown): boolean =>
  isObject(value) &&
  typeof value['recipe'] === 'string' &&
  Array.isArray(value['sentences']) &&
  value['sentences'].every((sentence) => typeof sentence?.text === 'string');

export const isCluster = (value: unknown): boolean =>
  isObject(value) && 'id' in value && Array.isArray(value['documents']) && !isSummary(value);

/** The cluster of a cluster file that is given where documents are wanted. */
export function clusterIn(values: readonly JsonValue[], job: FileJob): CheckedCluster {
  if (values.length === 1)
    return orThrow(checkCluster(values[0].value, job.name, job.limits, job.chunks));
  throw new SumwrightError(
    'invalid-input',
    `${job.name} holds ${values.length} clusters, not one. Use "sumwright batch" for a result on each.`,
  );
}
