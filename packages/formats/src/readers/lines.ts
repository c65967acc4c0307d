import type { Document } from '@sumwright/core';

/** The lines of a text that are not empty, one at a time, with their numbers. */
export function* filledLines(text: string) {
  const ending = /\r\n?|\n|$/g;
  for (let offset = 0, line = 1; offset < text.length; line++, offset = ending.lastIndex) {
    const end = ending.exec(text)?.index ?? text.length;
    if (end > offset) yield { offset, end, line };
  }
}

export const lineLocations = (text: string): NonNullable<Document['locations']> =>
  Array.from(filledLines(text), ({ offset, line }) => ({ offset, line }));
