import { type Document, type ReaderJob, SumwrightError } from '@sumwright/core';
import { DocumentBuilder } from '../document-builder.js';
import { partCounter } from '../limits.js';
import { aboutOf } from './about.js';
import { articleIn } from './article/choose.js';
import { blocksOf, isLinks, type PageBlock } from './blocks.js';
import { decodePage } from './decode-page.js';
import { spaced } from './element.js';
import { lossesOf } from './left-out.js';
import { treeOf } from './tree.js';

/** Each takes the model some kilobytes. */
const MOST_BLOCKS = 100_000;

export function readHtml(job: ReaderJob): Document {
  const { source, encoding } = decodePage(job);
  const page = treeOf(source, job);
  const about = aboutOf(page);
  const blocks = blocksOf(page.body);
  partCounter(job, MOST_BLOCKS, 'blocks of text')(blocks.length);
  const article = articleIn(blocks, about);
  if (article.length === 0) {
    throw new SumwrightError(
      'empty-input',
      `${job.name} holds no article. If scripts draw the page, save it from the browser as a complete page.`,
    );
  }
  const { title, date } = about;
  const builder = new DocumentBuilder(job).begin('heading', { level: 1 }).write(title);
  const isTitle = ({ kind, text }: PageBlock) => kind === 'heading' && spaced(text) === title;
  for (const block of article) {
    const kind = isLinks(block) ? 'caption' : block.kind;
    if (!isTitle(block)) builder.begin(kind, { level: block.level }).write(block.text);
  }
  const document = builder.finish({ title, date }, lossesOf(blocks, article));
  if (document.text.includes('\ufffd')) {
    const message =
      `${job.name} has characters that are not valid ${encoding}, which show as \ufffd. If the page is ` +
      'in another encoding, name it, such as --encoding windows-1252 (encoding in the library).';
    job.notify?.({ code: 'text-left-out', message });
  }
  return document;
}
