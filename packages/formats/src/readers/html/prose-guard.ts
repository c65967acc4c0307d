/** Readability takes some of an article for its surroundings. These changes to the tree prevent that. */
import { endsSentence } from '../prose.js';
import { type PageNode, sizeOf } from './tree.js';

/** What Sphinx, Pandoc, AsciiDoc and DocBook call the parts of a document. */
const CHAPTER_CLASS = /^(?:(?:section|chapter|sect\d|level\d) ?)*$/;
const HEADINGS = 'h1, h2, h3, h4, h5, h6';

const lettersOf = (text: string) => text.toLowerCase().replace(/\P{L}/gu, '');

/** Its id, if it has one, is made from its heading, and so says nothing of its role. */
function isChapter(element: PageNode): boolean {
  const heading = CHAPTER_CLASS.test(element.className ?? '') && element.querySelector(HEADINGS);
  const id = lettersOf(element.getAttribute('id') ?? '');
  return !!heading && lettersOf(heading.textContent).includes(id);
}

/** Of a page in chapters, Readability may keep only the longest, and drops `related-work`. */
export function unwrapChapters(body: PageNode): void {
  const chapters = new Set(body.querySelectorAll('section, div[class]').filter(isChapter));
  const outermost = [...chapters].filter(({ parentNode }) => !chapters.has(parentNode));
  const size = outermost.reduce((sum, chapter) => sum + sizeOf(chapter), 0);
  if (chapters.size < 2 || size < sizeOf(body) / 2) return;
  for (const chapter of chapters) {
    while (chapter.firstChild) chapter.parentNode.insertBefore(chapter.firstChild, chapter);
    chapter.remove();
  }
}

/** It also cuts words out of a sentence for their class, such as `author` or `header`. */
export function unmarkWords(body: PageNode): void {
  for (const paragraph of body.querySelectorAll('p')) {
    if (!endsSentence(paragraph.textContent.trimEnd())) continue;
    for (const words of paragraph.querySelectorAll('a, b, code, em, i, span, strong')) {
      if (endsSentence(words.textContent)) continue;
      for (const name of ['class', 'id', 'rel', 'itemprop']) words.removeAttribute(name);
    }
  }
}
