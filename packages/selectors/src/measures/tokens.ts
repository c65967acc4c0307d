import { defineMeasure, type Measure } from '@sumwright/core';

/** Merging byte pairs is quadratic in the length of a run, and no token is shorter than a byte. */
const LONG_RUN = /(?<!\S)\S{1000}/;

export const tokens = defineMeasure({
  name: 'tokens',
  description: "Tokens of o200k_base, the tokenizer of OpenAI's GPT-4o and later models.",
  async load(): Promise<Measure> {
    const { countTokens } = await import('gpt-tokenizer/encoding/o200k_base');
    // A document that spells out a special token, such as <|endoftext|>, is just text.
    const asText = { disallowedSpecial: new Set<string>() };
    const count = (text: string) =>
      text.length >= 1000 && LONG_RUN.test(text)
        ? new TextEncoder().encode(text).length
        : countTokens(text, asText);
    // A line break mostly merges with the full stop before it; where not, the recount finds it.
    return { cost: ({ line }) => count(line), recount: count };
  },
});
