import {
  buildStringIndex,
  findString,
  type Lexicon,
  type StringIndex,
} from '@sumwright/core/runtime';

/** A word in lower case, or a prefix with `*` behind it, and one category that it is in. */
export type Entry = readonly [term: string, category: string];

export interface PackedLexicon extends Pick<Lexicon, 'hash' | 'categories'> {
  readonly terms: StringIndex;
  /** Term `t` is in the categories from `offsets[t]` up to `offsets[t + 1]` of `members`. */
  readonly offsets: Int32Array;
  readonly members: Int32Array;
  /** In characters, without the `*`; 0 when every term is a whole word. */
  readonly longestPrefix: number;
}

/** The result, and so its hash, does not depend on the order of the entries or on repeats. */
export function packLexicon(entries: readonly Entry[]): PackedLexicon {
  const categories = [...new Set(entries.map(([, category]) => category))].sort();
  const ids = new Map(categories.map((category, id) => [category, id]));
  const byTerm = new Map<string, Set<number>>();
  for (const [term, category] of entries) {
    byTerm.set(term, (byTerm.get(term) ?? new Set<number>()).add(ids.get(category) as number));
  }
  const terms = [...byTerm.keys()].sort();
  const lists = terms.map((term) => [...(byTerm.get(term) ?? [])].sort((a, b) => a - b));
  const offsets = new Int32Array(terms.length + 1);
  lists.forEach((list, at) => (offsets[at + 1] = offsets[at] + list.length));
  const prefixes = terms.filter((term) => term.endsWith('*'));
  // An import would load it for every summary, and only a user's own lexicon needs it.
  const { createHash } = process.getBuiltinModule('node:crypto');
  return {
    hash: createHash('sha256')
      .update(JSON.stringify([categories, terms, lists]))
      .digest('hex'),
    categories,
    terms: buildStringIndex(terms),
    offsets,
    members: Int32Array.from(lists.flat()),
    longestPrefix: prefixes.reduce((longest, { length }) => Math.max(longest, length - 1), 0),
  };
}

/** A word takes the categories of its own entry or else, as in LIWC, of its longest prefix. */
export function lexiconOf(packed: PackedLexicon): Lexicon {
  const { hash, categories, terms, offsets, members, longestPrefix } = packed;
  return {
    hash,
    categories,
    categoriesOf(word) {
      let term = findString(terms, word);
      for (let size = Math.min(word.length, longestPrefix); term < 0 && size > 0; size--) {
        term = findString(terms, `${word.slice(0, size)}*`);
      }
      return term < 0 ? [] : members.subarray(offsets[term], offsets[term + 1]);
    },
  };
}
