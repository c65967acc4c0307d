/** What type within a paragraph means, in the formats that have it. */
import { endsSentence } from './prose.js';

const [PLAIN, RAISED] = ['0123456789+-−', '⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁻'];

/** Whether a mark such as `3`, `[3]`, `3–5` or `†` stands where it can be no power. */
export const isNoteMark = (before: string, text: string): boolean =>
  /^(?::\s?)?[\d,*†‡[\]](?:[\d*†‡[\]]|[,–-] ?)*$/.test(text) &&
  /(?:[.,;:!?”"。，、；：！？」』]|\p{L}{3})$/u.test(before.slice(-3));

/**
 * Raised text as it should follow `before`. The mark of a note goes, and a power stays raised:
 * on the line, 10³ would read as 103.
 */
export function superscript(before: string, text: string): string {
  if (isNoteMark(before, text)) return '';
  return /^[\d+−-]+$/.test(text) ? text.replace(/./g, (sign) => RAISED[PLAIN.indexOf(sign)]) : text;
}

/** A bullet or a number that is text, because it was typed or printed. */
export const BULLET =
  /^(?:[•◦▪■●‣·*–\uf0a7\uf0b7-]\s+|[•\uf0b7]|\d{1,2}[.)]\s+(?=\p{Lu})|(?:\d{1,2}[.)]|[a-z]\)\s*)(?=\p{Lu}\p{Ll}))/u;

/** Text between two line breaks of a paragraph, or several such lines joined. */
export interface Stretch {
  text: string;
  /** Whether all of it is in bold type. */
  bold: boolean;
}

/** Characters. No margin broke a shorter line. */
const NARROWEST_WRAP = 40;

function startsAfresh(line: Stretch, next: string): boolean {
  const text = line.text.trim();
  if (text === '' || /^[•◦▪■●‣]/.test(next)) return true;
  if (/^\p{Ll}/u.test(next) || /,$|\s\p{Ll}{1,3}$/u.test(text.slice(-4))) return false;
  return line.bold || (text.length < NARROWEST_WRAP && !endsSentence(text));
}

/** People break lines both to wrap them and to start a paragraph. This joins the first kind. */
export function joinWrapped(lines: readonly Stretch[]): Stretch[] {
  const joined: Stretch[] = [];
  lines.forEach(({ text, bold }, at) => {
    const open = joined.at(-1);
    if (!open || startsAfresh(lines[at - 1], text.trimStart())) joined.push({ text, bold });
    else {
      open.text += `\n${text}`;
      open.bold &&= bold;
    }
  });
  return joined;
}

/** Many people make a heading with bold type. */
export const isBoldHeading = ({ text, bold }: Stretch): boolean => bold && !endsSentence(text);
