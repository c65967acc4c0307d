import type { StringIndex } from '@sumwright/core';

/** What unlabelled news and WordNet say of written forms. The arrays run in step with `forms`. */
export type Lexicon = {
  /** As `plainForm` gives them. */
  readonly forms: StringIndex;
  /** Forms in one class keep the same company. 0 stands for too rare to tell. */
  readonly classes: Uint8Array;
  /** Classes grouped further. */
  readonly families: Uint8Array;
  /** For a lower-case form, how often the word is capitalized inside a sentence, in steps. */
  readonly habits: Uint8Array;
  /** Bits for WordNet's kinds of name and noun. */
  readonly kinds: Uint8Array;
};

/** A form without the differences that syntax ignores: which digits, and which quotation marks. */
export function plainForm(form: string): string {
  if (/^[A-Za-z]+$/.test(form)) return form;
  return form
    .replace(/\d/g, '0')
    .replace(/``|''|[“”„]/g, '"')
    .replace(/[‘’`]/g, "'")
    .replace(/^(?:[—–_]|--+)$/, '--');
}

export function shapeOf(form: string): string {
  return form
    .replace(/[\p{Ll}\p{M}]+/gu, 'x')
    .replace(/\p{Lu}(\p{Lu})*/gu, (_, more?: string) => (more ? 'XX' : 'X'))
    .replace(/(.)\1{4,}/g, '$1$1$1$1');
}
