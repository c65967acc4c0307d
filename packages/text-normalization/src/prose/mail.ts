import type { Line } from './lines.js';

export const HEADER = /^(?:From|To|Cc|Bcc|Reply-To|Subject|Date|Sent):\s/i;
const QUOTE_MARKS = /^(?:>\s*)+/;
/** What a mail program writes above a quoted message, or under a new one. */
export const STAMP =
  /^(?:On .{0,200}\d.{0,200} wrote:|-+ ?(?:Original|Forwarded) Message ?-+|Sent from my .{1,30}|Get Outlook for .{1,60})$/i;
export const GREETING =
  /^(?:Hi|Hello|Hey|Dear|Good (?:morning|afternoon|evening))(?: [\p{L}.'’-]+){0,3}[,!:]$/u;
export const SIGN_OFF =
  /^(?:(?:Best|Kind|Warm) (?:regards|wishes)|Regards|(?:All the )?best|(?:Many )?thanks|Thank you|Cheers|(?:Yours )?sincerely)[,!]?$/i;
export const NAME = /^\p{Lu}[\p{L}.'’-]*(?: \p{Lu}[\p{L}.'’-]*){0,2}$/u;

const isMail = (lines: readonly Line[]) =>
  lines.some(
    ({ text }, at) =>
      (text.startsWith('From:') && HEADER.test(lines[at + 1]?.text ?? '')) ||
      (text.endsWith(' wrote:') && STAMP.test(text) && lines[at + 1]?.text.startsWith('>')),
  );

/** In an email thread, leaves out headers, greetings, sign-offs and the marks before quoted lines. */
export function withoutMailFrame(lines: Line[]): Line[] {
  if (!isMail(lines)) return lines;
  const kept: Line[] = [];
  let previous = { text: '', depth: 0, isKept: false };
  for (const line of lines) {
    const marks = QUOTE_MARKS.exec(line.text.slice(0, 100))?.[0] ?? '';
    const text = line.text.slice(marks.length);
    const depth = marks.split('>').length - 1;
    const isSignature = SIGN_OFF.test(previous.text) && NAME.test(text);
    const isKept =
      text !== '' &&
      !isSignature &&
      ![HEADER, STAMP, GREETING, SIGN_OFF].some((frame) => frame.test(text));
    const afterGap = line.afterGap || !previous.isKept || depth !== previous.depth;
    if (isKept) kept.push({ text, start: line.start + marks.length, afterGap });
    previous = { text, depth, isKept };
  }
  return kept.length > 0 ? kept : lines;
}
