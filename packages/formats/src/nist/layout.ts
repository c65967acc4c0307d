import { basename, sep } from 'node:path';

/**
 * What a file is, by its path. `set` joins documents to their summaries: the topic's number, its
 * selector's letter and, in an update task, the part, as in `D0801A-B`.
 */
export type Role =
  | { kind: 'article'; set: string; cluster: string }
  | { kind: 'model'; set: string; author: string; words: number }
  | { kind: 'topics' | 'topic-list' | 'archive' };

/** `d061j/`, `d01a/docs/`, `d30001t/`, `D0601A/`, `D0801A-A/`. */
const ARTICLE = /\/(?<cluster>d\d+[a-z](?:-[a-c])?)\/(?:docs\/)?[a-z][^/]*\d[^/]*$/i;
/** From 2003 on: `D30001.M.100.T.A`, `D0801-A.M.100.A.C`. A system's summary ends in a number. */
const MODEL =
  /\/(?<topic>d\d+)(?<part>-[a-c])?\.m\.(?<words>\d+)\.(?<selector>[a-z])\.(?<author>[a-z])(?:\.html|\.txt)?$/i;
/** In 2001 and 2002: `d061jb/100`. */
const EARLY_MODEL =
  /\/(?<topic>d\d+)(?<selector>[a-z])(?<author>[a-z])\/(?<words>10|50|100|200|400)$/i;
/** These folders hold parsed triples under the names of summaries. */
const BASIC_ELEMENTS = /\/BE(?:models|peers)\/|\/BE\/(?:models|peers)\//;

export function roleOf(file: string): Role | undefined {
  const path = file.replaceAll(sep, '/');
  if (/^\.|~$/.test(basename(file)) || BASIC_ELEMENTS.test(path)) return undefined;
  if (/\.(?:tar|tgz|gz|zip)$/i.test(path)) return { kind: 'archive' };
  if (/topics[^/]*\.(?:sgml|xml)(?:\.txt)?$/i.test(path)) return { kind: 'topics' };
  if (path.endsWith('.task5.topicsets')) return { kind: 'topic-list' };
  const model = (MODEL.exec(path) ?? EARLY_MODEL.exec(path))?.groups;
  if (model) {
    const { topic, selector, part = '', author, words } = model;
    const set = `${topic}${selector}${part}`.toUpperCase();
    return { kind: 'model', set, author: author.toUpperCase(), words: Number(words) };
  }
  const cluster = ARTICLE.exec(path)?.groups?.['cluster'];
  return cluster ? { kind: 'article', set: cluster.toUpperCase(), cluster } : undefined;
}
