import type { Document } from '@sumwright/core';

/** The number of each line of a text that is not blank. */
export function lineLocations(text: string): NonNullable<Document['locations']> {
  const locations = [];
  const ending = /\r\n?|\n|$/g;
  for (let offset = 0, line = 1; offset < text.length; line++, offset = ending.lastIndex) {
    const end = ending.exec(text)?.index ?? text.length;
    if (end > offset) locations.push({ offset, line });
  }
  return locations;
}
