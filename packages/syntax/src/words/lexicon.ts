import { hashString } from '@sumwright/core/runtime';

/** What unlabelled news and lists of names say of written forms. The arrays run in step with `hashes`. */
export type Lexicon = {
  /** The `hashString` of each plain form, ascending. The forms themselves would triple the size. */
  readonly hashes: Int32Array;
  /** Forms in one class keep the same company. 0 stands for too rare to tell. */
  readonly classes: Uint8Array;
  /** Classes grouped further. */
  readonly families: Uint8Array;
  /** For a lower-case form, how often the word is capitalized inside a sentence, in steps. */
  readonly habits: Uint8Array;
  /** For a word or phrase in lower case, bits for the lists of names and nouns that hold it. */
  readonly kinds: Uint16Array;
  /** For the same, the type of name that its contexts in news suggest, and how clearly. */
  readonly leanings: Uint8Array;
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

/** The place of a plain form in the lexicon, or -1. */
export function findForm({ hashes }: Lexicon, form: string): number {
  const hash = hashString(form);
  let base = 0;
  for (let left = hashes.length; left > 1; left -= left >> 1) {
    base += (left >> 1) & -Number(hashes[base + (left >> 1)] <= hash);
  }
  return hashes[base] === hash ? base : -1;
}

export function shapeOf(form: string): string {
  if (/^[A-Z]?[a-z]+$/.test(form)) return form < 'a' ? 'Xx' : 'x';
  return form
    .replace(/[\p{Ll}\p{M}]+/gu, 'x')
    .replace(/\p{Lu}(\p{Lu})*/gu, (_, more?: string) => (more ? 'XX' : 'X'))
    .replace(/(.)\1{4,}/g, '$1$1$1$1');
}
