import type { Document, ReaderJob } from '@sumwright/core';
import { DocumentBuilder } from '../document-builder.js';

/** More than a tag that is only mentioned: a block at the start, a paragraph's end, or a link. */
const HTML =
  /^\s*<(?:p|div|h[1-6]|ul|ol|article|section|figure|blockquote|html|!doctype)[\s>]|<\/p>\s*<p[\s>]|<br ?\/?>\s*<br|<a href=["']/i;

/** Feeds and content systems export a record's text as HTML. Such a text becomes its blocks. */
export async function withoutMarkup(documents: Document[], job: ReaderJob): Promise<Document[]> {
  if (!documents.some(({ text }) => HTML.test(text))) return documents;
  const { treeOf } = await import('../html/tree.js');
  const { writeTree } = await import('../html/blocks.js');
  return documents.map((document) => {
    if (!HTML.test(document.text)) return document;
    const builder = new DocumentBuilder(job);
    writeTree(treeOf(document.text, job).body, (kind, text) => builder.begin(kind).write(text));
    return { ...document, ...builder.content() };
  });
}
