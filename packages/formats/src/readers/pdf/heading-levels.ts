import type { Paragraph } from './paragraphs.js';

const DEEPEST = 9;
/** `2 Method`, `2.1. Data`. */
const NUMBER = /^\d{1,2}(?:\.\d{1,2})*(?=\.?\s)/;

/** Makes a function that gives a heading's level: by its tag, or else by its size and its number. */
export function levelReader(paragraphs: readonly Paragraph[]) {
  const rankOf = ({ lines: [{ size, text }] }: Paragraph) =>
    (NUMBER.exec(text)?.[0].split('.').length ?? 1) - DEEPEST * Math.round(2 * size);
  const headings = paragraphs.filter(({ kind }) => kind === 'heading');
  const isTagged = headings.some(({ lines }) => lines[0].element?.level);
  const ranks = [...new Set(headings.map(rankOf))].sort((a, b) => a - b);
  return (heading: Paragraph): number | undefined =>
    isTagged
      ? heading.lines[0].element?.level
      : Math.min(DEEPEST, ranks.indexOf(rankOf(heading)) + 1);
}
