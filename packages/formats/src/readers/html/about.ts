import { decodeHTML } from 'entities/decode';
import { descendantsOf, type Element, isElement, spaced, textOf } from './element.js';
import type { Page } from './tree.js';

/** What a page says about itself. */
export interface About {
  readonly title: string;
  readonly date?: string;
  readonly description: string;
  /** The name of its site. */
  readonly site: string;
}

type Fields = Readonly<Record<string, unknown>>;

const ARTICLE_TYPE = /Article|Posting|Report|APIReference/;
/** Characters. Longer JSON-LD is a catalogue. */
const LONGEST_RECORD = 1_000_000;
/** What follows a title's last separator is the site's name. */
const SITE_NAME = /^(.+\s\S+\s\S+)\s[|–—»·/-]\s(?:\S+\s){0,3}\S+$/;

const isFields = (value: unknown): value is Fields => typeof value === 'object' && value !== null;

function recordsIn(script: Element): Fields[] {
  const json = textOf(script).replace(/^\s*<!\[CDATA\[|\]\]>\s*$/g, '');
  try {
    const records = json.length > LONGEST_RECORD ? [] : [JSON.parse(json)].flat().filter(isFields);
    return records.flatMap((record) => record['@graph'] ?? record).filter(isFields);
  } catch {
    // Many sites write faulty JSON here, which no browser minds.
    return [];
  }
}

function dateIn(elements: readonly Element[]): string | undefined {
  const isInArticle = ({ name, parent }: Element): boolean =>
    name === 'article' || (!!parent && isInArticle(parent));
  const times = elements.filter(
    ({ name, attributes }) => name === 'time' && attributes['datetime'],
  );
  const { attributes } =
    elements.find(({ attributes }) => attributes['itemprop'] === 'datePublished') ??
    times.find(isInArticle) ??
    times.at(0) ??
    {};
  return attributes?.['content'] ?? attributes?.['datetime'];
}

export function aboutOf({ head, body }: Page): About {
  const heads = head.children.filter(isElement);
  const elements = descendantsOf(body);
  const article = heads
    .flatMap((element) => (element.name === 'script' ? recordsIn(element) : []))
    .find((record) =>
      [record['@type']].flat().some((type) => typeof type === 'string' && ARTICLE_TYPE.test(type)),
    );
  const field = (name: string) => {
    const value = article?.[name];
    return typeof value === 'string' ? decodeHTML(value) : undefined;
  };
  const metas = new Map(
    heads
      .toReversed()
      .map(({ attributes: { property, name, itemprop, content } }) => [
        (property ?? name ?? itemprop)?.toLowerCase(),
        content,
      ]),
  );
  const meta = (...names: string[]) => names.map((name) => metas.get(name)).find(Boolean);

  const tab = spaced(textOf(heads.find(({ name }) => name === 'title') ?? ''));
  const named = spaced(field('headline') || meta('og:title', 'dc.title', 'twitter:title') || tab);
  // A page's title often ends in the name of its site, which its headline leaves out.
  const headlines = elements.filter(({ name }) => name === 'h1').map((h1) => spaced(textOf(h1)));
  const headline = headlines.find(
    (text) =>
      !named ||
      [named, tab].some((title) => text.length * 3 > title.length && title.includes(text)),
  );
  return {
    title: headline ?? (named === tab ? (SITE_NAME.exec(tab.slice(0, 300))?.[1] ?? tab) : named),
    date:
      field('datePublished') ||
      meta('article:published_time', 'parsely-pub-date', 'datepublished') ||
      meta('date', 'pubdate', 'dc.date', 'dcterms.date') ||
      dateIn(elements),
    site: spaced(meta('og:site_name', 'application-name') ?? ''),
    description: spaced(meta('og:description', 'description') ?? field('description') ?? ''),
  };
}
