import { Readability } from '@mozilla/readability';
import { type Document, type ReaderJob, SumwrightError } from '@sumwright/core';
import { getEncoding } from 'encoding-sniffer/sniffer';
import { decode } from '../../bytes/decode.js';
import { DocumentBuilder } from '../document-builder.js';
import { writeTree } from './blocks.js';
import { unmarkWords, unwrapChapters } from './prose-guard.js';
import { removeSurroundings } from './surroundings.js';
import { type PageNode, treeOf } from './tree.js';

/** Where a page has its date when it has none in JSON-LD or Open Graph, best first. */
const DATES = [
  '[itemprop="datePublished"]',
  'meta[name="date" i], meta[name="pubdate" i], meta[name="dc.date" i], meta[name="dcterms.date" i]',
  'article time[datetime]',
  'time[datetime]',
];

export function readHtml(job: ReaderJob): Document {
  const { bytes, name } = job;
  const encoding = job.encoding ?? getEncoding(bytes, { defaultEncoding: 'utf-8' });
  const page = treeOf(decode(bytes, name, encoding), job);
  // Readability takes the page apart, so these come first.
  const dated = DATES.reduce<PageNode | null>((found, at) => found ?? page.querySelector(at), null);
  const date = dated?.getAttribute('content') ?? dated?.getAttribute('datetime') ?? undefined;
  const headlines = page.querySelectorAll('h1').map(({ textContent }) => spaced(textContent));

  unwrapChapters(page.body);
  removeSurroundings(page.body);
  unmarkWords(page.body);
  const article = new Readability<PageNode>(page as never, {
    keepClasses: true,
    serializer: (node) => node as unknown as PageNode,
  }).parse();
  if (!article?.content) {
    throw new SumwrightError(
      'empty-input',
      `${name} holds no article. If scripts draw the page, save it from the browser as a complete page.`,
    );
  }
  // A page's title often ends in the name of its site, which its headline leaves out.
  const named = spaced(article.title ?? '');
  const title =
    headlines.find((headline) => headline.length * 3 > named.length && named.includes(headline)) ??
    named;
  const builder = new DocumentBuilder(job);
  if (!spaced(article.content.textContent.slice(0, 1000)).startsWith(title)) {
    builder.begin('heading').write(title);
  }
  writeTree(article.content, (kind, text) => builder.begin(kind).write(text));
  return builder.finish({ title, date: article.publishedTime ?? date });
}

const spaced = (text: string) => text.replace(/\s+/g, ' ').trim();
