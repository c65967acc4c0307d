import { type Analysis, defineTarget, unitsOf, z } from '@sumwright/core';
import { alphabetFor } from '../rouge/alphabets.js';
import { createTermReader } from '../rouge/terms.js';

function sentencesOf(analysis: Analysis): string[] {
  const { count, label } = unitsOf(analysis, 'sentence');
  return Array.from({ length: count }, (_, sentence) => label(sentence));
}

/** The ρ of Fisher and Roark 2008, section 2.2.1. It visits only the pairs that share a bigram. */
export const sentenceRouge = defineTarget({
  name: 'sentence-rouge',
  description: "A sentence's mean ROUGE-2 recall against each sentence of the references.",
  unit: 'sentence',
  options: {
    shortest: z
      .int()
      .min(0)
      .default(100)
      .describe('References of fewer words count only in a cluster that has no others.'),
  },
  uses: ['references'],
  label({ analysis, references, options }) {
    const long = references.filter(({ words }) => words >= options.shortest);
    const wanted = (long.length > 0 ? long : references).flatMap((one) =>
      sentencesOf(one.analysis),
    );
    const alphabet = alphabetFor(wanted);
    const termsOf = createTermReader({ stem: true });
    /** A bigram's second use in a sentence is another key, which clips the matches as ROUGE does. */
    const bigramsOf = (sentence: string) => {
      const terms = termsOf(sentence, alphabet);
      const uses = new Map<string, number>();
      return terms.slice(1).map((term, at) => {
        const bigram = `${terms[at]} ${term}`;
        const use = (uses.get(bigram) ?? 0) + 1;
        uses.set(bigram, use);
        return `${bigram} ${use}`;
      });
    };
    const worth = new Map<string, number>();
    for (const bigrams of wanted.map(bigramsOf)) {
      const share = 1 / bigrams.length / wanted.length;
      for (const bigram of bigrams) worth.set(bigram, (worth.get(bigram) ?? 0) + share);
    }
    return sentencesOf(analysis).map((sentence) =>
      bigramsOf(sentence).reduce((sum, bigram) => sum + (worth.get(bigram) ?? 0), 0),
    );
  },
});
