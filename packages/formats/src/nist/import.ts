import { readdir, readFile } from 'node:fs/promises';
import { basename, dirname, join, resolve } from 'node:path';
import {
  type Cluster,
  type Document,
  type Notice,
  type Reference,
  SumwrightError,
  unreadable,
} from '@sumwright/core/runtime';
import { decode } from '../bytes/decode.js';
import { type Role, roleOf } from './layout.js';
import {
  parseArticle,
  parseModelSummary,
  parseTopicList,
  parseTopics,
  type Topic,
} from './sgml.js';

type Found<Kind> = Role & { kind: Kind; path: string };
type Read = (path: string) => Promise<string>;

export interface Corpus {
  readonly clusters: readonly Cluster[];
  readonly notices: readonly Notice[];
}

const refuse = (message: string) => new SumwrightError('invalid-input', message);

function groupBy<Item>(items: readonly Item[], keyOf: (item: Item) => string) {
  const groups = new Map<string, Item[]>();
  for (const item of items) {
    const group = groups.get(keyOf(item)) ?? [];
    group.push(item);
    groups.set(keyOf(item), group);
  }
  return groups;
}

async function findFiles(folder: string) {
  const names = await readdir(folder, { recursive: true }).catch((cause: unknown) => {
    throw unreadable(folder, cause);
  });
  const paths = names.sort().map((name) => join(resolve(folder), name));
  const folders = new Set(paths.map(dirname));
  const files = paths.flatMap((path) => {
    const role = folders.has(path) ? undefined : roleOf(path);
    return role ? [{ ...role, path }] : [];
  });
  return <Kind extends Role['kind']>(kind: Kind) =>
    files.filter((file): file is Found<Kind> => file.kind === kind);
}

async function readArticle(path: string, read: Read): Promise<Document> {
  const markup = await read(path);
  if (!/<DOC\b/.test(markup) || !markup.includes('</DOC>')) {
    throw refuse(`${path} is not a whole NIST document: it lacks <DOC> or </DOC>.`);
  }
  return parseArticle(markup, basename(path));
}

/** NIST hands some sets out twice, as with and without sentence breaks. One copy is enough. */
function oneCopy(articles: readonly Found<'article'>[]): Found<'article'>[] {
  const nameOf = ({ path }: { path: string }) => basename(path).replace(/\.S$/, '');
  const marked = (copy: readonly { path: string }[]) => Number(copy[0].path.endsWith('.S'));
  const [best, ...others] = [...groupBy(articles, ({ path }) => dirname(path)).values()].sort(
    (a, b) => b.length - a.length || marked(a) - marked(b),
  );
  const names = new Set(best.map(nameOf));
  const rival = others.flat().find((article) => !names.has(nameOf(article)));
  if (!rival) return best;
  throw refuse(
    `${dirname(best[0].path)} and ${dirname(rival.path)} hold different documents for the same ` +
      'topic. Import one year, and one task, at a time.',
  );
}

/** People's summaries are also copied among the systems'. Those in a folder of models win. */
async function readReferences(models: readonly Found<'model'>[], read: Read) {
  checkOneTask(models);
  const references: Required<Reference>[] = [];
  for (const copies of groupBy(models, ({ author, words }) => `${author}${words}`).values()) {
    const { author, words, path } = copies.find(({ path }) => /models/i.test(path)) ?? copies[0];
    const text = parseModelSummary(await read(path));
    if (text === '') throw refuse(`The model summary ${path} is empty.`);
    references.push({ id: author, words, text });
  }
  return references;
}

/** DUC 2004 has a numbered folder of models for each task, and tasks may share a topic's name. */
function checkOneTask(models: readonly Found<'model'>[]): void {
  const folders = new Set(models.map(({ path }) => dirname(path)));
  const tasks = [...folders].filter((folder) => /models[\\/]\d$/.test(folder));
  const rival = tasks.find((folder) => basename(folder) !== basename(tasks[0]));
  if (!rival) return;
  throw refuse(
    `${tasks[0]} and ${rival} hold two tasks' model summaries for ${models[0].set}. ` +
      'Import one task at a time.',
  );
}

function queryFor(set: string, topics: readonly Topic[]): string | undefined {
  const [id, part] = set.split('-');
  const own = topics.filter((topic) => topic.id.toUpperCase() === id);
  return (own.find(({ update }) => update === (part !== undefined)) ?? own.at(0))?.query;
}

/** Part B follows part A, and part C follows part B. */
const previousPart = (set: string) =>
  /-[BC]$/.test(set) ? set.slice(0, -1) + (set.endsWith('B') ? 'A' : 'B') : '';

function noticeAbout(code: string, names: readonly string[], what: string): Notice[] {
  const some = names.slice(0, 3).join(', ') + (names.length > 3 ? ', …' : '');
  return names.length > 0 ? [{ code, message: `${what}: ${names.length} (${some}).` }] : [];
}

/** Every set has a topic statement in 2005 (d301i to d699a), and later, when ids start with the year. */
const FOCUSED_SET = /^D(?:[3-6]\d\d|[01]\d{3})[A-Z]/i;

function gapsIn(clusters: readonly Cluster[]): Notice[] {
  const idsWhere = (test: (cluster: Cluster) => unknown) =>
    clusters.filter(test).map(({ id }) => id);
  const unscored = idsWhere(({ references }) => !references);
  const unasked = idsWhere(({ id, query }) => !query && FOCUSED_SET.test(id));
  const unchained = idsWhere(({ id, follows }) => !follows && previousPart(id.toUpperCase()));
  return [
    ...noticeAbout('no-references', unscored, 'Clusters without model summaries'),
    ...noticeAbout('no-query', unasked, 'Clusters that no topics file describes'),
    ...noticeAbout('no-earlier-part', unchained, 'Update clusters without their earlier part'),
  ];
}

/**
 * Reads the documents, topics and model summaries of DUC or TAC, wherever they lie under `folder`.
 * They are told apart by the names that NIST gave them.
 */
export async function readNistFolder(folder: string, encoding = 'windows-1252'): Promise<Corpus> {
  const read: Read = async (path) => {
    const bytes = await readFile(path).catch((cause: unknown) => {
      throw unreadable(path, cause);
    });
    return decode(bytes, path, encoding);
  };
  const filesOf = await findFiles(folder);
  const sets = groupBy(filesOf('article'), ({ set }) => set);
  if (sets.size === 0) {
    const archive = filesOf('archive').at(0);
    const advice = archive ? ` Unpack ${archive.path} first.` : '';
    throw refuse(
      `${folder} holds no document set: a folder of SGML articles with a name such as d30001t, ` +
        `D0601A or D0801A-A.${advice}`,
    );
  }
  const models = groupBy(filesOf('model'), ({ set }) => set);
  const topics: Topic[] = [];
  for (const { path } of filesOf('topics')) topics.push(...parseTopics(await read(path)));
  for (const { path } of filesOf('topic-list')) topics.push(...parseTopicList(await read(path)));

  const clusters: Cluster[] = [];
  const bodiless: string[] = [];
  for (const [set, articles] of [...sets].sort(([a], [b]) => (a < b ? -1 : 1))) {
    const documents: Document[] = [];
    for (const { path } of oneCopy(articles)) {
      const document = await readArticle(path, read);
      if (document.text === '') bodiless.push(path);
      else if (!documents.some(({ id }) => id === document.id)) documents.push(document);
    }
    const references = await readReferences(models.get(set) ?? [], read);
    clusters.push({
      id: articles[0].cluster,
      query: queryFor(set, topics),
      follows: sets.get(previousPart(set))?.[0].cluster,
      documents,
      references: references.length > 0 ? references : undefined,
    });
  }
  const orphans = [...models.keys()].filter((set) => !sets.has(set));
  return {
    clusters,
    notices: [
      ...gapsIn(clusters),
      ...noticeAbout(
        'no-documents',
        orphans,
        'Topics with model summaries but no documents, left out',
      ),
      ...noticeAbout('empty-document', bodiless, 'Documents without text, left out'),
    ],
  };
}
