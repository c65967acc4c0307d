/** A page with few classes gives the model little to go on. It also has little but its text. */
import type { Box, Outline } from './outline.js';

const MOST_NAMES = 14;
/** A class or id with one of these words first; `has-comments` may well be the article. */
const EXTRAS =
  /(?:^|\s)(?:ads?|advert\w*|author|banner|bio|comments?|footer|login|menu|modal|paywall|popup|promo|related|share|sharing|sidebar|sign-?(?:in|up)|social|subscribe|teaser|widget)(?:$|[\s_-])/i;

export const isPlain = ({ boxes }: Outline): boolean =>
  new Set(boxes.map(({ names }) => names.trim())).size <= MOST_NAMES;

/** For each line of a plain page, whether it lies in its `article` or `main`, and in no box for extras. */
export function markedAsText({ lines, boxes }: Outline): boolean[] {
  const headline = lines.findIndex(({ block }) => block.level === 1);
  const holdsHeadline = ({ first, end }: Box) => first <= headline && headline < end;
  // A manual names its chapters after their headings, which may be "Comments" or "Related work".
  const chapters = boxes.filter(
    ({ tag, first }) => tag === 'section' && lines[first].block.kind === 'heading',
  );
  const exempt = new Set(
    chapters.length > 1
      ? chapters.filter(({ parent }) => parent === chapters[0].parent || parent?.tag === 'section')
      : [],
  );
  const isExtra: boolean[] = [];
  for (const box of boxes) {
    const isNamed =
      box.tag === 'form' || (EXTRAS.test(box.names) && !(exempt.size > 1 && exempt.has(box)));
    isExtra.push((isNamed && !holdsHeadline(box)) || (!!box.parent && isExtra[box.parent.id]));
  }
  const [frame = boxes[0]] = ['main', 'article']
    .map((name) => boxes.filter(({ tag, id }) => tag === name && !isExtra[id]))
    .flatMap((found) => (found.length === 1 ? found : []));
  // A lead may stand between the headline and the frame.
  const first = headline < 0 ? frame.first : Math.min(headline, frame.first);
  return lines.map(({ box }, at) => first <= at && at < frame.end && !isExtra[box.id]);
}
