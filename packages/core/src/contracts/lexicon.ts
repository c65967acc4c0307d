/** A dictionary that sorts words into categories. */
export interface Lexicon {
  /** Of its entries, so that a model can tell whether it was trained with these. */
  readonly hash: string;
  readonly categories: readonly string[];
  /** Distinct indices into `categories`, for a word in lower case. */
  categoriesOf(word: string): Iterable<number>;
}
