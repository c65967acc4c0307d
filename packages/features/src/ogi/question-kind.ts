import { type Analysis, defineFeature, unitsOf } from '@sumwright/core';

type Cue = (form: string, opensSentence: boolean) => boolean;

const matching =
  (pattern: RegExp): Cue =>
  (form) =>
    pattern.test(form);
const isName: Cue = (form, opensSentence) => !opensSentence && /^\p{Lu}\p{Ll}/u.test(form);

/** For each kind of question: the words that ask it, and those that hint at an answer. */
const KINDS: Readonly<Record<string, readonly [RegExp, Cue]>> = {
  name: [/\b(?:who|whom|where|name|identify|examples?)\b/, isName],
  time: [
    /\b(?:when|track|developments?|trends?|history|years)\b/,
    matching(
      /^(?:1\d{3}|20\d\d|January|February|March|April|June|July|August|September|October|November|December)$/,
    ),
  ],
  amount: [
    /\b(?:how (?:many|much|often)|frequency|prevalen\w+|toll|costs?)\b/,
    matching(/^\d|^percent$|illion$/),
  ],
  cause: [
    /\b(?:why|cause[ds]?|reasons?|effects?|impacts?|consequences|results?)\b/,
    matching(/^(?:because|caus(?:e[ds]?|ing)|due|result(?:s|ed)?|led|blamed?|effects?)$/),
  ],
  measure: [
    /\b(?:steps|measures|methods|efforts|procedures|being (?:done|taken)|doing)\b/,
    matching(/^(?:plans?|programs?|measures|efforts?|launched|prevent|reduce|requires?|using)$/),
  ],
  opinion: [
    /\b(?:react(?:ions?)?|arguments|perspectives|pros|opinions?|response)\b/,
    matching(/^(?:argue[ds]?|believes?|critics|oppos\w+|support\w*|urged|condemned)$/),
  ],
};

/** From the future work of Fisher and Roark 2008, section 5. */
export const questionKind = defineFeature({
  name: 'question-kind',
  description: 'Whether a sentence has the sort of word that the kind of question asks for.',
  unit: 'sentence',
  english: true,
  uses: ['query'],
  extract({ analysis, query }) {
    const question = query?.documents[0].text.toLowerCase() ?? '';
    const asked = Object.entries(KINDS).filter(([, [asks]]) => asks.test(question));
    return new Map(asked.map(([kind, [, cue]]) => [kind, sentencesWith(analysis, cue)]));
  },
});

function sentencesWith(analysis: Analysis, cue: Cue): Float32Array {
  const { offsets, firstToken } = unitsOf(analysis, 'word');
  const { forms, tokens, sentences } = analysis;
  const [asFirst, asLater] = [true, false].map((opens) =>
    forms.text.map((form) => cue(form, opens)),
  );
  return new Float32Array(sentences.count).map((_, sentence) => {
    for (let at = offsets[sentence]; at < offsets[sentence + 1]; at++) {
      if ((at === offsets[sentence] ? asFirst : asLater)[tokens.form[firstToken[at]]]) return 1;
    }
    return 0;
  });
}
