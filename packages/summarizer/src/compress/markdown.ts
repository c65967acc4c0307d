import MarkdownIt from 'markdown-it';
import type { ChunkBlock } from './chunk-block.js';

/** Only blocks matter here: the text stays as it is written. */
const parser = new MarkdownIt().disable(['inline', 'text_join', 'reference']);

/** The marks of quotations, lists and headings. */
const LEADING_MARKS = /^(?:\s*(?:>|#{1,6}\s|[-*+]\s|\d{1,9}[.)]\s))*\s*/;
/** "**Default:** `30s`", "Type: `number`": a short label with its value. */
const SETTING = /^(?:\*\*[^*\n]{1,40}(?::\*\*|\*\*:)|[\p{L} ]{1,30}: `)[^\n]{0,120}$/u;

export function markdownBlocks(text: string): ChunkBlock[] {
  const lineStarts = [
    0,
    ...Array.from(text.matchAll(/\r\n?|\n/g), (found) => found.index + found[0].length),
  ];
  const extent = (from: number, to: number) => {
    const start = lineStarts[from] ?? text.length;
    return [start, start + text.slice(start, lineStarts[to]).trimEnd().length] as const;
  };
  const blocks: ChunkBlock[] = [];
  let lists = 0;
  const add = (kind: ChunkBlock['kind'], from: number, to: number, more?: Partial<ChunkBlock>) => {
    const [start, end] = extent(from, to);
    const marks =
      kind === 'code' || kind === 'row'
        ? ''
        : LEADING_MARKS.exec(text.slice(start, Math.min(end, start + 200)))?.[0];
    if (start < end)
      blocks.push({
        kind,
        start,
        end,
        content: [start + (marks?.length ?? 0), end],
        isItem: lists > 0,
        ...more,
      });
  };

  let done = 0;
  let isHead = false;
  for (const { type, map, tag } of parser.parse(text.replace(/^\ufeff/, ' '), {})) {
    if (type === 'thead_open' || type === 'tbody_open') isHead = type === 'thead_open';
    if (type.startsWith('list_item_')) lists += type === 'list_item_open' ? 1 : -1;
    if (!map) continue;
    const [from, to] = map;
    const before = blocks.length;
    if (type === 'heading_open') {
      const content = extent(from, from + 1);
      const marks = LEADING_MARKS.exec(text.slice(...content))?.[0].length ?? 0;
      add('heading', from, to, {
        level: Number(tag[1]),
        content: [content[0] + marks, content[1]],
      });
    } else if (type === 'fence' || type === 'code_block') add('code', from, to);
    // The line of dashes belongs to the head.
    else if (type === 'tr_open')
      add('row', from, isHead ? to + 1 : to, { isHead, content: extent(from, to) });
    else if (type === 'paragraph_open') addParagraph(from, to);
    if (blocks.length === before) continue;
    // What lies deeper than the parser goes is kept as prose.
    const skipped = extent(done, from);
    if (done < from && /[\p{L}\p{N}]/u.test(text.slice(...skipped))) {
      blocks.splice(before, 0, {
        kind: 'prose',
        start: skipped[0],
        end: skipped[1],
        content: skipped,
      });
    }
    done = isHead && type === 'tr_open' ? to + 1 : to;
  }
  if (/[\p{L}\p{N}]/u.test(text.slice(lineStarts[done] ?? text.length)))
    add('prose', done, lineStarts.length);
  return blocks;

  /** Settings often stand on consecutive lines, which Markdown takes for one paragraph. */
  function addParagraph(from: number, to: number): void {
    let first = from;
    for (let line = from; line < to; line++) {
      const own = text.slice(...extent(line, line + 1));
      const next = line + 1 < to ? text.slice(...extent(line + 1, line + 2)).trimStart() : '';
      if (
        own.length > 200 ||
        /^\p{Ll}/u.test(next) ||
        !SETTING.test(own.replace(LEADING_MARKS, ''))
      )
        continue;
      if (first < line) add('prose', first, line);
      add('setting', line, line + 1);
      first = line + 1;
    }
    if (first < to) add('prose', first, to);
  }
}
