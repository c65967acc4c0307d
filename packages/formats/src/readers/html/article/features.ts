/** What the trees know of a block. No feature reads its words, so one model serves every language. */
import { BLOCK_KINDS } from '@sumwright/core/runtime';
import type { About } from '../about.js';
import type { CueScores } from './cues.js';
import { type Box, type Line, type Outline, summer } from './outline.js';

const TAGS = ['div', 'p', 'li', 'td', 'dd', 'blockquote', 'pre'];
/** Characters that two texts must share to count as the same. */
const OPENING = 40;

const shareOf = (text: string, pattern: RegExp) =>
  (text.length - text.replace(pattern, '').length) / text.length;

function isLike(text: string, other: string): boolean {
  if (text.length < 12 || other.length < 12 || text.length > 2000) return false;
  return other.includes(text.slice(0, OPENING)) || text.includes(other.slice(0, OPENING));
}

/** A block's own features, and its place below the headline. */
export function ownFeatures({ lines, boxes }: Outline, about: About, cues: CueScores): number[][] {
  const [title, description] = [about.title.slice(0, 300), about.description.slice(0, 1000)];
  const site = about.site.toLowerCase().replace(/^the |\.\w+$/g, '');
  const isTitle = lines.map(({ text }) => text.length < 2 * title.length && isLike(text, title));
  const headline = [
    lines.findIndex(({ block }, at) => isTitle[at] && block.level === 1),
    lines.findIndex(({ block }, at) => isTitle[at] && block.kind === 'heading'),
    lines.findIndex(({ block }) => block.level === 1),
  ].find((at) => at >= 0);
  const proseIn = summer(lines.map(({ size, isFinished }) => (isFinished ? size : 0)));
  const copies = new Map<string, number>();
  for (const { text } of lines) copies.set(text, (copies.get(text) ?? 0) + 1);
  const seen = new Set<string>();
  /** For each box, the innermost one around it that holds the headline, and the innermost `article`. */
  const withHeadline: Box[] = [];
  const articles: (Box | undefined)[] = [];
  const quoted: boolean[] = [];
  for (const box of boxes) {
    const { parent, first, end, tag } = box;
    const holdsIt = headline !== undefined && first <= headline && headline < end;
    withHeadline.push(holdsIt || !parent ? box : withHeadline[parent.id]);
    articles.push(tag === 'article' ? box : parent && articles[parent.id]);
    quoted.push(tag === 'blockquote' || (!!parent && quoted[parent.id]));
  }
  const top = headline ?? 0;
  return lines.map(({ block, text, size, isFinished, box }: Line, at) => {
    const { own, sum, least, most } = cues.ofBox[box.id];
    const isRepeat = seen.has(text);
    seen.add(text);
    const shared = withHeadline[box.id];
    const article = articles[box.id];
    const head = text.slice(0, 300);
    return [
      cues.ofLine[at],
      own,
      sum,
      least,
      most,
      box.parent ? cues.ofBox[box.parent.id].own : 0,
      size,
      Number(isFinished) +
        Number(/:$/.test(head)) +
        2 * Number(/(?:…|\.\.\.)\]?$/.test(text.slice(-4))),
      BLOCK_KINDS.indexOf(block.kind),
      block.level ?? 0,
      TAGS.indexOf(box.tag),
      Number(quoted[box.id]),
      block.linked,
      block.bold,
      block.slanted,
      shareOf(head, /\d+/g),
      shareOf(head, /[|©@/»›→]+/g),
      Number(/^\p{Ll}/u.test(head)) - Number(/^[^\p{L}\d"“„«‘']/u.test(head)),
      Number(isTitle[at]),
      Number(isLike(text, description)),
      Number(site.length > 2 && head.toLowerCase().includes(site)),
      Number(/^[^:.]{2,25}: /.test(head)) + 2 * Number(/[!?]$/.test(head)),
      copies.get(text) ?? 1,
      Number(isRepeat),
      headline === undefined ? -100 : Math.min(at - headline, 30),
      at > top
        ? Math.min(proseIn({ first: top, end: at }), 3000)
        : -proseIn({ first: at, end: top }),
      lines[top].box.depth - shared.depth,
      box.depth - shared.depth,
      article ? 1 + Number(withHeadline[article.id] === article) : 0,
    ];
  });
}
