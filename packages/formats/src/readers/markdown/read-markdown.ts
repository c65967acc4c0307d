import { checkLimit, type Document, type ReaderJob } from '@sumwright/core/runtime';
import MarkdownIt, { type Token } from 'markdown-it';
import { decode } from '../../bytes/decode.js';
import { printable } from '../../renderers/escape.js';
import { type BlockKind, DocumentBuilder } from '../document-builder.js';
import { superscript } from '../inline.js';
import { isCaption, isMenu, visibleLength } from '../prose.js';
import { asCommonMark } from './dialects.js';
import { lineFinder } from './line-finder.js';

/** Inline markup is parsed block by block, so that its tokens are never all in memory. */
const parser = new MarkdownIt({ html: true }).disable(['inline', 'text_join']);
// No link is ever followed, and one that is refused would stay in the text as markup.
parser.validateLink = () => true;
parser.normalizeLink = (address) => address;

/** Between `---` lines for YAML, `+++` for TOML. A first line that is no field makes it a rule. */
const FRONT_MATTER =
  /^\s*(---|\+\+\+)[ \t]*\n((?=\s*(?:#|[\w"-]+ ?[:=]))[^]*?)\n(?:\1|\.\.\.)[ \t]*(?:\n|$)/;

const EMBEDDED_PICTURE = /data:image\/[\w+]+;base64,[\w+/=]+/g;

function fieldOf(frontMatter: string, name: string): string | undefined {
  const value = new RegExp(`^${name} ?[:=](.*)$`, 'im').exec(frontMatter)?.[1].trim();
  return value?.replace(/^(["'])(.*)\1$|^[>|][+-]?$/, '$2');
}

export async function readMarkdown(job: ReaderJob): Promise<Document> {
  const saved = decode(job.bytes, job.name, job.encoding).replace(EMBEDDED_PICTURE, '#');
  checkLimit(job.limits, 'text', saved.length, job.name);
  // Text pasted from a page has no-break spaces after its marks, where CommonMark wants spaces.
  const source = printable(saved).replaceAll('\u00a0', ' ');
  const [head = '', , frontMatter = ''] = FRONT_MATTER.exec(source) ?? [];
  const builder = new DocumentBuilder(job);
  const references = {};
  // The front matter leaves its line ends behind, so that lines keep their numbers.
  const tokens = parser.parse(head.replace(/[^\n]+/g, '') + source.slice(head.length), references);
  let inTable = false;
  let followsImage = false;
  for (const [index, { type, map, content }] of tokens.entries()) {
    const line = (map?.[0] ?? 0) + 1;
    if (type === 'table_open' || type === 'table_close') inTable = type === 'table_open';
    else if (type === 'tr_open') builder.begin('table').at({ line });
    else if (type === 'fence' || type === 'code_block')
      builder.begin('code').at({ line }).write(content);
    else if (type === 'html_block') {
      const { writeHtmlBlock } = await import('./html-block.js');
      writeHtmlBlock(content, line, builder, job);
    } else if (type === 'inline') {
      const isHeading = tokens[index - 1].type === 'heading_open';
      const cut = BOLD_FIRST_LINE.exec(content)?.[0].length ?? 0;
      const parts = cut > 0 ? [content.slice(0, cut).trim(), content.slice(cut)] : [content];
      for (const [below, part] of parts.entries()) {
        const inline: Token[] = [];
        const common = asCommonMark(part);
        parser.inline.parse(common, parser, references, inline);
        if (inTable) builder.write(' ');
        else
          builder
            .begin(isHeading ? 'heading' : kindOf(part, inline, followsImage))
            .at({ line: line + below });
        writeInline(inline, common, line + below, builder);
        followsImage = inline.at(-1)?.type === 'image';
      }
    }
  }
  return builder.finish({
    title: fieldOf(frontMatter, 'title'),
    date: fieldOf(frontMatter, 'date'),
  });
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
  return isCaption(text) || (linked > 0 && isMenu(visibleLength(text), linked))
    ? 'caption'
    : 'paragraph';
}

/** A heading in bold type, with its paragraph on the very next line. */
const BOLD_FIRST_LINE = /^\*\*[^*\n]*[^*.!?:\n]\*\*[ \t]*\n(?=\s*\p{Lu})/u;

/** Tokens whose content stands in the source unchanged. */
const AS_WRITTEN = new Set(['text', 'html_inline', 'image']);

function writeInline(
  inline: readonly Token[],
  source: string,
  firstLine: number,
  builder: DocumentBuilder,
) {
  const lineOf = lineFinder(source, firstLine);
  let line = firstLine;
  let isStruck = false;
  for (const [at, { type, content }] of inline.entries()) {
    const isBreak = type === 'softbreak' || type === 'hardbreak';
    if (isBreak || AS_WRITTEN.has(type)) {
      const found = lineOf(isBreak ? '\n' : content);
      if (found > line) builder.at({ line: (line = found) });
    }
    if (isBreak || (type === 'html_inline' && /^<br/i.test(content))) builder.write(' ');
    else if (type === 's_open' || type === 's_close') isStruck = type === 's_open';
    else if (TEXT_TOKENS.has(type) && !isStruck) {
      const isRaised = inline[at - 1]?.content === '<sup>';
      builder.write(isRaised ? superscript(inline[at - 2]?.content ?? '', content) : content);
    }
  }
}
