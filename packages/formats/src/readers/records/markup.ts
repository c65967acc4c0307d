import type { Document, ReaderJob } from '@sumwright/core';
import { DocumentBuilder } from '../document-builder.js';

/** More than a tag that is only mentioned: a block at the start, a paragraph's end, or a link. */
const HTML =
  /^\s*<(?:p|div|h[1-6]|ul|ol|article|section|figure|blockquote|html|!doctype)[\s>]|<\/p>\s*<p[\s>]|<br ?\/?>\s*<br|<a href=["']/i;
/** Marks that a text may have beside some HTML, and that HTML alone does not have. */
const MARKDOWN_BLOCK = /^ {0,3}(?:```|~~~\w*$|#{1,6} \S|\|? ?:?-{3,}:? ?\|)|\]\((?:https?:|[/#.])/m;
/** Lists and `>` are not among these: plain text has them too, and is read with them. */
const MARKDOWN_INLINE =
  /(?<![\w*])(\*\*|__|~~|[*_](?=\p{L}))(?![\s*_~])[^*_~\n]{1,300}(?<!\s)\1(?![\w*])|(?<![\w`])`[^\s`'][^`'\n]{0,200}`(?![\w`])|<\/(?:del|s|strike|details)>|<!--/u;

/** How mail programs mark what is quoted, and a signature. */
const NOT_OWN =
  'blockquote, .gmail_quote, .yahoo_quoted, .gmail_signature, .moz-signature, .moz-cite-prefix';

/** A comment shows each line end, but one within a sentence was made by a margin. */
const LINE_END =
  /(?<=[.!?:]\**[ \t]{0,9})\n(?![ \t]*\p{Ll})|(?<=^.{0,39}[^,\n])\n(?![ \t]*\p{Ll})/mu;

/** With a speaker, what the HTML marks as quoted is left out, unless `keepsQuoted`. */
export async function fromHtml(
  document: Document,
  job: ReaderJob,
  keepsQuoted = !document.speaker,
) {
  const { treeOf } = await import('../html/tree.js');
  const { writeTree } = await import('../html/blocks.js');
  const { remove } = await import('../html/element.js');
  const builder = new DocumentBuilder(job);
  const { body } = treeOf(document.text, job);
  if (!keepsQuoted) remove(body, NOT_OWN);
  writeTree(body, (kind, text, level?: number) => builder.begin(kind, { level }).write(text));
  return { ...document, ...builder.content() };
}

async function fromMarkdown(document: Document, job: ReaderJob) {
  const { writeMarkdown } = await import('../markdown/write-markdown.js');
  const builder = new DocumentBuilder(job);
  await writeMarkdown(document.text, builder, job, (paragraph) => paragraph.split(LINE_END));
  return { ...document, ...builder.content() };
}

/** Feeds export a record's text as HTML, and trackers as Markdown. Such a text becomes its blocks. */
export async function withoutMarkup(documents: Document[], job: ReaderJob): Promise<Document[]> {
  const read: Document[] = [];
  for (const document of documents) {
    const { text } = document;
    const isHtml = HTML.test(text) && !MARKDOWN_BLOCK.test(text);
    if (isHtml) read.push(await fromHtml(document, job));
    else if (MARKDOWN_BLOCK.test(text) || MARKDOWN_INLINE.test(text)) {
      read.push(await fromMarkdown(document, job));
    } else read.push(document);
  }
  return read;
}
