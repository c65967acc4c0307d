import type { About } from '../about.js';
import { isLinks, type PageBlock } from '../blocks.js';
import { frameOf } from './frame.js';
import { applyModel, type ArticleModel } from './model.js';
import stored from './model.generated.js';
import { type Line, outlineOf } from './outline.js';
import { isPlain, markedAsText } from './plain-page.js';

const fitted = JSON.parse(stored) as { cues: [string, number][] } & Pick<ArticleModel, 'forests'>;
const MODEL: ArticleModel = { cues: new Map(fitted.cues), forests: fitted.forests };

/** The least chance at which a block is kept, and a paragraph above the body, which may be the lead. */
const [LEAST, LEAST_IF_LEAD] = [0.5, 0.42];
/** The same, for what is no sentence in the text of a plain page. */
const LEAST_IF_MARKED = 0.25;
/** Characters. */
const SHORTEST_PARAGRAPH = 80;

const isProse = ({ block, isFinished }: Line) =>
  block.kind === 'paragraph' && isFinished && !isLinks(block);

/** The path of the paragraphs that hold the most of the likely text. */
function bodyPathOf(lines: readonly Line[], chances: readonly number[]): number | undefined {
  const masses = new Map<number, number>();
  lines.forEach((line, at) => {
    const { path } = line.box;
    if (isProse(line)) masses.set(path, (masses.get(path) ?? 0) + line.size * chances[at] ** 2);
  });
  return [...masses].sort((a, b) => b[1] - a[1]).at(0)?.[0];
}

/**
 * The blocks that are a page's own text. A lost paragraph is worse than a stray one, which the
 * sentence judge can still remove, so the article's body is never broken up.
 */
export function articleIn(page: readonly PageBlock[], about: About): PageBlock[] {
  const blocks = page.filter(({ isAround }) => !isAround);
  if (blocks.length === 0) return [];
  const outline = outlineOf(blocks);
  const { lines } = outline;
  const { chances } = applyModel(outline, about, MODEL);
  // On a page that is unlike any article, the likeliest text sets the scale.
  const best = lines.reduce(
    (most, { block }, at) =>
      block.kind === 'paragraph' && !isLinks(block) ? Math.max(most, chances[at]) : most,
    0,
  );
  const scale = Math.min(1, best / 0.9) || 1;
  const path = bodyPathOf(lines, chances);
  const isBody = (line: Line) => line.box.path === path && isProse(line);
  const isSure = (line: Line, at: number) => isBody(line) && chances[at] >= LEAST * scale;
  const [first, last] = [lines.findIndex(isSure), lines.findLastIndex(isSure)];
  const marked = isPlain(outline) ? markedAsText(outline) : [];
  const followsMarkup = lines.some((line, at) => marked[at] && isProse(line));

  function isKept(line: Line, at: number): boolean {
    if (followsMarkup)
      return marked[at] && (isProse(line) || chances[at] >= scale * LEAST_IF_MARKED);
    const isLong = isProse(line) && line.size >= SHORTEST_PARAGRAPH;
    if (isLong && isBody(line) && first < at && at < last) return true;
    const mayLead = isLong && at < first && line.box.tag !== 'li';
    return chances[at] >= scale * (mayLead ? LEAST_IF_LEAD : LEAST);
  }
  const chosen = lines.map(isKept);
  const frame = followsMarkup ? outline.boxes[0] : frameOf(outline, chosen, about.title);
  const isFramed = (at: number) => frame.first <= at && at < frame.end;
  const framedPath = bodyPathOf(
    lines,
    chances.map((chance, at) => (isFramed(at) ? chance : 0)),
  );
  return blocks.filter(
    (_, at) => chosen[at] && (isFramed(at) || lines[at].box.path === framedPath),
  );
}
