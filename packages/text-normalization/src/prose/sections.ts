import type { Document } from '@sumwright/core';

export interface Heading {
  readonly text: string;
  /** 1 is the outermost section, and 0 the document's headline. */
  readonly level: number;
}

interface Extent {
  readonly kind: string;
  readonly start: number;
  readonly end: number;
  readonly level?: number;
}

/** Without markup to tell its level, a heading stands below every heading that has one. */
const UNKNOWN_LEVEL = 10;

/** Gives a function that gives the headings up to an offset, less those that it gave before. */
export function headingReader({ text, title }: Document, blocks: readonly Extent[]) {
  const headings = blocks.filter(({ kind }) => kind === 'heading');
  let next = 0;
  let isAtTop = true;
  return (offset: number): Heading[] => {
    const found: Heading[] = [];
    for (; next < headings.length && headings[next].start < offset; next++) {
      const { start, end, level } = headings[next];
      const own = text.slice(start, end);
      const isTitle = own === title && (level ?? 1) === 1;
      const isHeadline = isAtTop && (isTitle || (level === undefined && next === 0));
      found.push({ text: own, level: isHeadline ? 0 : (level ?? UNKNOWN_LEVEL) });
    }
    isAtTop = false;
    return found;
  };
}
