import { type Analysis, bySentence, hashString, type Span, tagsFor } from '@sumwright/core/runtime';
import { findForm, plainForm, shapeOf, type Lexicon } from './lexicon.js';

/** What a feature can ask of a token. */
export const TRAIT = {
  word: 0,
  ending: 1,
  suffix: 2,
  prefix: 3,
  shape: 4,
  capital: 5,
  class: 6,
  family: 7,
  nameClass: 8,
  habit: 9,
  kind: 10,
  leaning: 11,
  /** The normalizer's tag. */
  given: 12,
  /** The finer tag, once the retagger has passed. */
  tag: 13,
} as const;

export const TRAIT_COUNT = Object.keys(TRAIT).length;

/** Stands for a token where there is none, as before the start of a sentence. */
export const NO_TOKEN = -1;

/** Each sentence's range of tokens. */
export function sentenceRanges({ sentences: { count, firstToken } }: Analysis): Span[] {
  return Array.from({ length: count }, (_, index) => [firstToken[index], firstToken[index + 1]]);
}

/** Gives a function that fills in the traits of a sentence's tokens, in `traits`. */
export function describer(analysis: Analysis, lexicon: Lexicon, traits: Int32Array) {
  const forms = analysis.forms.text;
  const { firstToken } = analysis.sentences;
  const tokenForms = analysis.tokens.form;
  const isDescribed = new Uint8Array(forms.length);
  const formTraits = new Int32Array(forms.length * TRAIT_COUNT);
  return (sentence: number): void => {
    const tokenTags = tagsFor(analysis, sentence);
    for (let token = firstToken[sentence]; token < firstToken[sentence + 1]; token++) {
      const form = tokenForms[token];
      const from = form * TRAIT_COUNT;
      if (!isDescribed[form]) describeForm(plainForm(forms[form]), lexicon, formTraits, from);
      isDescribed[form] = 1;
      const to = token * TRAIT_COUNT;
      for (let trait = 0; trait < TRAIT.given; trait++)
        traits[to + trait] = formTraits[from + trait];
      traits[to + TRAIT.given] = tokenTags[token];
    }
  };
}

/** The traits of all tokens, `TRAIT_COUNT` numbers for each. */
export function describeTokens(analysis: Analysis, lexicon: Lexicon): Int32Array {
  const traits = new Int32Array(analysis.tokens.count * TRAIT_COUNT);
  return bySentence(
    analysis.sentences.firstToken,
    traits,
    describer(analysis, lexicon, traits),
  ).all();
}

function describeForm(form: string, lexicon: Lexicon, traits: Int32Array, at: number): void {
  const lower = form.toLowerCase();
  const common = findForm(lexicon, lower);
  const name = findForm(lexicon, lower.charAt(0).toUpperCase() + lower.slice(1));
  const exact = form === lower ? common : findForm(lexicon, form);
  const classed = [exact, common, name].find((entry) => lexicon.classes[entry] > 0) ?? -1;
  traits[at + TRAIT.word] = hashString(lower);
  traits[at + TRAIT.ending] = hashString(lower.slice(-2));
  traits[at + TRAIT.suffix] = hashString(lower.slice(-3));
  traits[at + TRAIT.prefix] = hashString(lower.slice(0, 3));
  traits[at + TRAIT.shape] = hashString(shapeOf(form));
  traits[at + TRAIT.capital] = Number(form !== lower);
  traits[at + TRAIT.class] = lexicon.classes[classed] ?? 0;
  traits[at + TRAIT.family] = lexicon.families[classed] ?? 0;
  traits[at + TRAIT.nameClass] = lexicon.classes[name] || (lexicon.classes[exact] ?? 0);
  traits[at + TRAIT.habit] = lexicon.habits[common] ?? 0;
  traits[at + TRAIT.kind] = lexicon.kinds[common] ?? 0;
  traits[at + TRAIT.leaning] = lexicon.leanings[common] ?? 0;
}
