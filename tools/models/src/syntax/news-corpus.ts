import { IntList } from '@sumwright/core/runtime';
import { plainForm } from '@sumwright/syntax/fit';

/** Close to the normalizer's tokens, and many times faster to find. */
const TOKEN =
  /\p{L}+(?=n['’]t\b)|n['’]t\b|['’](?:s|d|m|re|ve|ll)\b|(?:\p{Lu}\.){2,}|(?:Mrs?|Ms|Dr|Sen|Rep|Gov|Gen|Lt|Col|St|Inc|Corp|Co|Jr|\p{Lu})\.|\d+(?:[.,:]\d+)*\p{L}*|\p{L}+|``|''|--|\S/gu;
const SENTENCE_BORDER = /^[.!?":]$/;

export interface Corpus {
  readonly forms: readonly string[];
  readonly tokens: Int32Array;
  /** Capitals at the start of a sentence say nothing, and are neither counted nor placed. */
  readonly counts: Int32Array;
  /** Where each form occurs. */
  readonly places: readonly number[][];
}

export function readCorpus(texts: Iterable<string>): Corpus {
  const forms: string[] = [];
  const ids = new Map<string, number>();
  const idOf = (written: string): number => {
    let id = ids.get(written);
    if (id !== undefined) return id;
    const plain = plainForm(written);
    id = ids.get(plain) ?? forms.push(plain) - 1;
    ids.set(plain, id).set(written, id);
    return id;
  };
  const list = new IntList();
  for (const text of texts) {
    for (const paragraph of text.split('\n\n')) {
      for (const written of paragraph.match(TOKEN) ?? []) list.push(idOf(written));
      list.push(idOf('.'));
    }
  }
  const tokens = list.toArray();
  const isBorder = forms.map((form) => SENTENCE_BORDER.test(form));
  const isLower = forms.map((form) => form === form.toLowerCase());
  const places = forms.map((): number[] => []);
  for (let at = 2; at < tokens.length - 2; at++) {
    if (isLower[tokens[at]] || !isBorder[tokens[at - 1]]) places[tokens[at]].push(at);
  }
  return { forms, tokens, places, counts: Int32Array.from(places, ({ length }) => length) };
}
