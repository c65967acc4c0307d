export interface Line {
  /** Without the white space around it. */
  readonly text: string;
  readonly start: number;
  /** The first line, or one after a blank line or a rule. */
  readonly afterGap: boolean;
}

const LINE = /\S[^\n\r\f\u2028\u2029]*/g;
const ONE_BREAK = /^[^\n\r\f\u2029]*(?:\r*\n|\r)?[^\n\r\f\u2029]*$/;
const RULE = /^[-=*_~#][-=*_~# ]{2,}$/;

/** The lines that hold text. */
export function linesOf(text: string): Line[] {
  const lines: Line[] = [];
  let previousEnd = -1;
  LINE.lastIndex = 0;
  for (let match; (match = LINE.exec(text));) {
    const line = match[0].trimEnd();
    if (line.length < 200 && RULE.test(line)) {
      previousEnd = -1;
      continue;
    }
    const space = previousEnd < 0 ? undefined : text.slice(previousEnd, match.index);
    const afterGap = space === undefined || space.length > 400 || !ONE_BREAK.test(space);
    lines.push({ text: line, start: match.index, afterGap });
    previousEnd = match.index + line.length;
  }
  return lines;
}
