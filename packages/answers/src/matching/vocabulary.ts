import { type Analysis, WordClass } from '@sumwright/core';
import type { Matcher, WordMatch } from './matcher.js';

const NO_MATCH: WordMatch = { likeness: undefined, isTerm: false, topical: 0, weight: 0 };
/** `maxRetries`, `max_retries`, `server.port`, `third-party`. */
const HAS_PARTS = /[a-z][A-Z]|\w[-_./:]+[a-zA-Z]/;
const PARTS = /\p{Lu}?[\p{Ll}\p{M}]+|\p{Lu}+(?!\p{Ll})|\p{N}+|\p{L}+/gu;
/** Longer strings are addresses or data. */
const LONGEST_NAME = 80;

export const partsOf = (text: string): string[] =>
  (text.match(PARTS) ?? []).map((part) => part.toLowerCase());

function bestOf(matches: readonly WordMatch[]): WordMatch {
  return matches.reduce((best, { likeness, isTerm, topical, weight }) => ({
    likeness:
      best.likeness?.map((value, term) => Math.max(value, likeness?.[term] ?? 0)) ?? likeness,
    isTerm: best.isTerm || isTerm,
    topical: Math.max(best.topical, topical),
    weight: Math.max(best.weight, weight),
  }));
}

/** The matches of a cluster's words, each worked out once. */
export class Vocabulary {
  /** By the id of a form. A name from code matches what its parts match. */
  readonly forms: readonly WordMatch[];
  private readonly words: readonly WordMatch[];
  private readonly others = new Map<string, WordMatch>();

  constructor(
    private readonly analysis: Analysis,
    private readonly matcher: Matcher,
  ) {
    const { words, stems, forms } = analysis;
    this.words = words.text.map((word, id) =>
      words.class[id] === WordClass.PUNCTUATION
        ? NO_MATCH
        : matcher.match(word, stems.text[words.stem[id]]),
    );
    this.forms = forms.text.map((form, id) => {
      const whole = this.words[forms.word[id]];
      if (form.length < 5 || form.length > LONGEST_NAME || !HAS_PARTS.test(form)) return whole;
      return bestOf([whole, ...partsOf(form).map((part) => this.of(part))]);
    });
  }

  /** For a word in small letters, which may stand only in a heading. */
  of(word: string): WordMatch {
    const id = this.analysis.words.ids.get(word);
    if (id !== undefined) return this.words[id];
    const match = this.others.get(word) ?? this.matcher.match(word, this.matcher.guessStem(word));
    this.others.set(word, match);
    return match;
  }
}
