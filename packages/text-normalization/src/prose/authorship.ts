/** Whether a document's author is its speaker: so in a comment, a mail or a review, not in an article. */
import type { Document } from '@sumwright/core';

/** A user name or an address, which no byline is: `ann`, `Bo_1987`, `cy@example.org`. */
const HANDLE = /^(?:\p{Ll}\S*|\S*[\d_@]\S*)$/u;
const REPLY = /^(?:re|fwd?|aw|wg):/i;
const QUOTATION = /["“„«][^"“”«»\n]*["“”»]|``[^\n]*?''|(?<!\w)['‘][^\n]{0,500}?[.,!?]['’](?!\w)/g;
/** The writer speaks as a person, or to one. */
const PERSONAL =
  /(?<![\p{L}.-])(?:(?<!\p{Lu}\p{L}+ )I(?![.-])|[Mm]y|me(?=[.,!?])|[Ww]e|[Oo]ur|[Yy]our?|[Pp]lease|[Tt]hanks(?! to)|[Ii]ch|[Mm]ein\p{L}{0,2}|[Jj]e|[Jj]['’]ai|[Yy]o|[Яя])(?!\p{L})|^>/mu;
/** The writer reports what others say, or opens with a dateline. */
const REPORTING =
  /\b(?:said|says|told|announced|reported|according to|(?:on|last|next) (?:Mon|Tues|Wednes|Thurs|Fri|Satur|Sun)day)\b|^[A-Z]{3,}[^\n]{0,40}(?:--|[–—]|\) -)/;

/** Characters. A longer text under a title is a column or an essay, even in the first person. */
const LONGEST_TITLED = 1500;
/** A longer text with no personal word is an article, even without a title. */
const LONGEST_IMPERSONAL = 600;
/** Characters that are looked at. */
const SAMPLE = 5000;

function isMessage({ text, title = '' }: Document, author: string): boolean {
  if (REPLY.test(title)) return true;
  const own = text.slice(0, SAMPLE).replace(QUOTATION, '');
  const [isPersonal, reports] = [PERSONAL.test(own), REPORTING.test(own)];
  if (HANDLE.test(author)) return isPersonal || !(title && reports);
  if (isPersonal) return text.length <= LONGEST_TITLED ? !(title && reports) : !title && !reports;
  return !title && !reports && text.length <= LONGEST_IMPERSONAL;
}

export function speakerOf(document: Document): string | undefined {
  const [speaker, author] = [document.speaker?.trim(), document.author?.trim()];
  return speaker || (author && isMessage(document, author) ? author : undefined);
}
