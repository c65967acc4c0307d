/**
 * Makes a function that moves past the next place where `source` has some text, and gives the line
 * there. Counting the line ends of what is written would miss those inside tags, code and links.
 */
export function lineFinder(source: string, firstLine: number): (text: string) => number {
  let offset = 0;
  let line = firstLine;
  return (text) => {
    const start = source.indexOf(text, offset);
    if (start < 0) return line;
    for (; offset < start + text.length; offset++) if (source[offset] === '\n') line++;
    return line;
  };
}
