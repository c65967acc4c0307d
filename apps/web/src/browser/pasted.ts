/** What a text that the user pastes is good for, and what to call it. */

const WEB_ADDRESS = /^(?:https?:\/\/|www\.)\S+$/i;

/** Why a text cannot be a document, if it cannot. */
export function faultOf(text: string): string | undefined {
  if (!text.trim()) return 'There is nothing to add: the text is empty, or only spaces.';
  const words = text.trim().split(/\s+/);
  if (!words.every((word) => WEB_ADDRESS.test(word))) return undefined;
  return 'That is a web address, and Sumwright fetches nothing. Paste the page’s text, or save the page and add the file.';
}

const LONGEST_HEADLINE = 120;

/** A short first line that neither ends like a sentence nor runs on into the next line. */
export function headlineOf(text: string): string | undefined {
  const [first, next] = text.trim().split(/[\r\n]+/, 2);
  const line = first.replace(/^#+ /, '').trim();
  const isHeadline =
    next !== undefined &&
    line.length <= LONGEST_HEADLINE &&
    !/[.,;:。।]["”’']?$/.test(line) &&
    !/^\s*\p{Ll}/u.test(next);
  return isHeadline ? line : undefined;
}
