import { type Box, type Outline, summer } from './outline.js';

/** Characters. A box with less prose than this holds only the headline and the lead. */
const SHORTEST_ARTICLE = 800;

/**
 * The smallest box that holds the headline and most of the chosen prose. What is chosen beyond it
 * tends to be a gallery or the next story.
 */
export function frameOf({ lines, boxes }: Outline, chosen: readonly boolean[], title: string): Box {
  const isTitle = ({ block, text }: Outline['lines'][number]) =>
    block.kind === 'heading' && text === title;
  const headline =
    lines.find((line) => isTitle(line) && line.block.level === 1) ?? lines.find(isTitle);
  const proseIn = summer(
    lines.map(({ block, size, isFinished }, at) =>
      chosen[at] && isFinished && block.kind === 'paragraph' ? size : 0,
    ),
  );
  const least = Math.max(SHORTEST_ARTICLE, proseIn(boxes[0]) / 2);
  let box = headline?.box;
  while (box && proseIn(box) < least) box = box.parent;
  return box ?? boxes[0];
}
