import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import type { Item } from './layout.js';

export function linesOf(path: string): string[] {
  const bytes = readFileSync(path);
  return (path.endsWith('.gz') ? gunzipSync(bytes) : bytes).toString().trimEnd().split('\n');
}

export const rowsOf = <Row>(path: string) => linesOf(path).map((line) => JSON.parse(line) as Row);

/** The published summaries of DUC 2004, numbered from 1 in the order of their clusters. */
export function duc2004(data: string): (Item & { cluster: string })[] {
  const peers = rowsOf<Record<'system' | 'cluster' | 'text', string>>(
    join(data, 'duc/duc2004-peers.jsonl'),
  );
  return rowsOf<{ id: string; references: { text: string }[] }>(
    join(data, 'duc/duc2004.jsonl'),
  ).map(({ id, references }, index) => ({
    id: String(index + 1),
    cluster: id,
    summaries: peers.filter((peer) => peer.cluster === id).map((peer) => [peer.system, peer.text]),
    references: references.map(({ text }) => text),
  }));
}

export interface Check {
  readonly name: string;
  readonly total: number;
  readonly mismatches: readonly string[];
}
