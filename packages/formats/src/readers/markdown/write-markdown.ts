import type { ReaderJob } from '@sumwright/core';
import type { Token } from 'markdown-it';
import { printable } from '../../renderers/escape.js';
import type { BlockKind, DocumentBuilder } from '../document-builder.js';
import { superscript } from '../inline.js';
import { isMenu, visibleLength } from '../prose.js';
import { asCommonMark } from './dialects.js';
import { HiddenHtml } from './hidden-html.js';
import { lineFinder } from './line-finder.js';
import { tokensOf } from './tokens.js';

/** A heading in bold type, with its paragraph on the very next line. */
const BOLD_FIRST_LINE = /^\*\*[^*\n]*[^*.!?:\n]\*\*[ \t]*\n(?=\s*\p{Lu})/u;

function withBoldLineApart(content: string): string[] {
  const cut = BOLD_FIRST_LINE.exec(content)?.[0].length ?? 0;
  return cut > 0 ? [content.slice(0, cut).trim(), content.slice(cut)] : [content];
}

/** Writes the blocks of a Markdown text. `partsOf` cuts a paragraph at the line ends that end it. */
export async function writeMarkdown(
  given: string,
  builder: DocumentBuilder,
  job: ReaderJob,
  partsOf = withBoldLineApart,
): Promise<void> {
  // Text pasted from a page has no-break spaces after its marks, where CommonMark wants spaces.
  const source = printable(given).replaceAll('\u00a0', ' ');
  const { blocks, inlineOf } = tokensOf(source, job);
  const hidden = new HiddenHtml(source);
  let inTable = false;
  let quotations = 0;
  let followsImage = false;
  for (const [index, { type, tag, nesting, map, content }] of blocks.entries()) {
    const line = (map?.[0] ?? 0) + 1;
    if (tag === 'table') inTable = nesting > 0;
    else if (tag === 'blockquote') quotations += nesting;
    else if (type === 'tr_open') builder.begin('table').at({ line });
    else if (tag === 'code' && !hidden.isOpen) builder.begin('code').at({ line }).write(content);
    else if (type === 'html_block') {
      const { writeHtmlBlock } = await import('./html-block.js');
      writeHtmlBlock(hidden.shownOf(content), line, builder, job);
    } else if (type === 'inline') {
      const level = Number(/^h(\d)$/.exec(blocks[index - 1].tag)?.[1]) || undefined;
      for (const [below, part] of partsOf(content).entries()) {
        const common = asCommonMark(part);
        const inline = inlineOf(common);
        if (inTable) builder.write(' ');
        else {
          const kind = level ? 'heading' : kindOf(part, inline, followsImage);
          builder.begin(kind, { level, quoted: quotations > 0 }).at({ line: line + below });
        }
        writeInline(inline, lineFinder(common, line + below), builder, hidden);
        followsImage = inline.at(-1)?.type === 'image';
      }
    }
  }
}

const TEXT_TOKENS = new Set(['text', 'text_special', 'code_inline']);

function kindOf(source: string, inline: readonly Token[], followsImage: boolean): BlockKind {
  if (source.startsWith('$$')) return 'code';
  if (/^\[\^[^\]\s]+\]:/.test(source)) return 'caption';
  // Markdown has no captions, so people put a line in italics under a picture.
  const italics = /^(?:!\[[^\]]*\]\([^)]*\)\s*)?(?:\*[^*]+\*|_[^_]+_)$/;
  if ((followsImage || source.startsWith('![')) && italics.test(source)) return 'caption';
  if (/^\*\*[^*]*[^*.!?]\*\*$/.test(source)) return 'heading';
  let text = '';
  let linked = 0;
  let inLink = false;
  for (const { type, content } of inline) {
    if (type === 'link_open' || type === 'link_close') inLink = type === 'link_open';
    if (!TEXT_TOKENS.has(type)) continue;
    text += content;
    if (inLink) linked += visibleLength(content);
  }
  return linked > 0 && isMenu(visibleLength(text), linked) ? 'caption' : 'paragraph';
}

/** Tokens whose content stands in the source unchanged. */
const AS_WRITTEN = new Set(['text', 'html_inline', 'image']);

function writeInline(
  inline: readonly Token[],
  lineOf: (text: string) => number,
  builder: DocumentBuilder,
  hidden: HiddenHtml,
) {
  let line = lineOf('');
  let strikes = 0;
  for (const [at, { type, tag, nesting, content }] of inline.entries()) {
    const isBreak = type === 'softbreak' || type === 'hardbreak';
    if (isBreak || AS_WRITTEN.has(type)) {
      const found = lineOf(isBreak ? '\n' : content);
      if (found > line) builder.at({ line: (line = found) });
    }
    if (isBreak || (type === 'html_inline' && /^<br/i.test(content))) builder.write(' ');
    else if (type === 'html_inline') hidden.shownOf(content);
    else if (tag === 's') strikes += nesting;
    else if (TEXT_TOKENS.has(type) && strikes === 0 && !hidden.isOpen) {
      const isRaised = inline[at - 1]?.content === '<sup>';
      builder.write(isRaised ? superscript(inline[at - 2]?.content ?? '', content) : content);
    }
  }
}
