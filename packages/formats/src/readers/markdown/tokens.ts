import type { ReaderJob } from '@sumwright/core';
import MarkdownIt, { type Token } from 'markdown-it';
import { checkDepth, checkLines, partCounter } from '../limits.js';

/** Lists and quotations within each other. The parser recurses, so this is less than elsewhere. */
const DEEPEST = 100;
/** A token takes some 400 bytes. */
const MOST_TOKENS = 1_000_000;

// The parser silently stops at `maxNesting`, of which a list's level takes two.
const parser = new MarkdownIt({ html: true, maxNesting: 2 * DEEPEST + 10 });
// No link is ever followed, and one that is refused would stay in the text as markup.
parser.validateLink = () => true;
parser.normalizeLink = (address) => address;

/** The parser has no limit on its output, so the list that it fills keeps one. */
function boundedList(job: ReaderJob): Token[] {
  const count = partCounter(job, MOST_TOKENS, 'pieces of markup');
  const tokens: Token[] = [];
  let depth = 0;
  tokens.push = (token) => {
    count();
    if (token.tag === 'li' || token.tag === 'blockquote') depth += token.nesting;
    checkDepth(depth, job.name, DEEPEST);
    return Array.prototype.push.call(tokens, token);
  };
  return tokens;
}

/** Inline markup is parsed block by block, so that its tokens are never all in memory. */
export function tokensOf(source: string, job: ReaderJob) {
  checkLines(source, job);
  const references = {};
  const blocks = boundedList(job);
  parser.block.parse(source, parser, references, blocks);
  function inlineOf(text: string): Token[] {
    const inline = text.length > MOST_TOKENS ? boundedList(job) : [];
    parser.inline.parse(text, parser, references, inline);
    return inline;
  }
  return { blocks, inlineOf };
}
