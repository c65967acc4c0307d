/** Tagging costs as much as all other reading, so a sentence is tagged when its tags are first read. */
import type { Analysis, Tokens } from './analysis.js';
import { type BySentence, bySentence } from './by-sentence.js';

/** Gives the tags of the tokens from `first` up to `end`, which are one sentence. */
export type Tagger = (first: number, end: number) => ArrayLike<number>;

type LateTags = BySentence<Uint8Array>;
type LateTokens = Tokens & { readonly lateTags?: LateTags };

/** One function for all analyses, so that their `tokens` keep one shape, which is quick to read. */
function allTags(this: { lateTags: LateTags }): Uint8Array {
  return this.lateTags.all();
}

export function withLateTags(tokens: Tokens, firstToken: Int32Array, tagger: Tagger): Tokens {
  const { tag, ...rest } = tokens;
  const lateTags = bySentence(firstToken, tag, (_, [first, end]) =>
    tag.set(tagger(first, end), first),
  );
  return Object.defineProperties(rest, {
    lateTags: { value: lateTags },
    tag: { get: allTags, enumerable: true },
  }) as Tokens;
}

/** As `tokens.tag`, but right only for this sentence and those asked for before, which is far cheaper. */
export const tagsFor = ({ tokens }: Analysis, sentence: number): Uint8Array =>
  (tokens as LateTokens).lateTags?.ofSentence(sentence) ?? tokens.tag;
