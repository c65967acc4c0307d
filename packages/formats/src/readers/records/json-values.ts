import { type ReaderJob, SumwrightError } from '@sumwright/core';
import { decode } from '../../bytes/decode.js';
import { type CheckedCluster, checkCluster, orThrow } from '../../clusters/cluster-file.js';
import { ONE_A_LINE, parseJson } from '../../clusters/json-lines.js';

export interface JsonValue {
  readonly value: unknown;
  /** In JSON Lines. */
  readonly line?: number;
}

/** In one JSON value, a closing bracket is never followed by an opening one without a comma. */
const SEVERAL_VALUES = /[}\]"][ \t]*[\r\n]\s*[{["]/;
const STARTS_WITH_WHOLE_LINE = /^\s*(?:\{.*\}|\[.*\]|".*")[ \t]*[\r\n]/;

/** The one value of a JSON file, or each value of a JSON Lines file: people mix up the names. */
export function jsonValuesOf({ bytes, name, encoding }: ReaderJob): JsonValue[] {
  const text = decode(bytes, name, encoding);
  if (text.trim() === '') return [];
  if (!STARTS_WITH_WHOLE_LINE.test(text) || !SEVERAL_VALUES.test(text)) {
    return [{ value: parseJson(text, name, 'Mend it, or export it again.') }];
  }
  return text.split(/\r\n?|\n/).flatMap((row, index) => {
    const [line, json] = [index + 1, row.trim()];
    return json ? [{ value: parseJson(json, `${name}, line ${line}`, ONE_A_LINE), line }] : [];
  });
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
export function clusterIn(values: readonly JsonValue[], job: ReaderJob): CheckedCluster {
  if (values.length === 1) return orThrow(checkCluster(values[0].value, job.name, job.limits));
  throw new SumwrightError(
    'invalid-input',
    `${job.name} holds ${values.length} clusters, not one. Use "sumwright batch" for a result on each.`,
  );
}
