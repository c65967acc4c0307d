import type { Losses } from '../losses.js';
import { endsSentence } from '../prose.js';
import { isLinks, type PageBlock } from './blocks.js';
import { spaced } from './element.js';

/** Characters of prose. Any page has this much around its article. */
const USUAL_SURROUNDINGS = 1000;
/** Characters. Shorter blocks are labels and teasers. */
const SHORTEST_PROSE = 80;

function proseIn(blocks: readonly PageBlock[]): number {
  const paragraphs = blocks.filter((block) => block.kind === 'paragraph' && !isLinks(block));
  const texts = [...new Set(paragraphs.map(({ text }) => spaced(text)))];
  const prose = texts.filter((text) => text.length >= SHORTEST_PROSE && endsSentence(text));
  return prose.reduce((sum, { length }) => sum + length, 0);
}

/** The prose of a page that is not in its article, where there is more than a page usually has. */
export function lossesOf(page: readonly PageBlock[], article: readonly PageBlock[]): Losses {
  const kept = proseIn(article);
  const lost = proseIn(page) - kept;
  return lost > kept + USUAL_SURROUNDINGS
    ? { 'comments or other prose beside the article': lost }
    : {};
}
