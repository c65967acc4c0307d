import type { Document } from '../input/document.js';

const idsOf = <Name extends string>(names: readonly Name[]) =>
  Object.fromEntries(names.map((name, id) => [name, id])) as Readonly<Record<Name, number>>;

/** Universal part-of-speech tags. An analysis without tags has `X` everywhere. */
// prettier-ignore
export const TAGS = [
  'X', 'ADJ', 'ADP', 'ADV', 'AUX', 'CCONJ', 'DET', 'INTJ', 'NOUN', 'NUM', 'PART', 'PRON', 'PROPN',
  'PUNCT', 'SCONJ', 'SYM', 'VERB',
] as const;
export const Tag = idsOf(TAGS);

// prettier-ignore
export const ENTITY_TYPES = [
  'NONE', 'PERSON', 'ORGANIZATION', 'LOCATION', 'DATE', 'TIME', 'MONEY', 'PERCENT',
] as const;
export const EntityType = idsOf(ENTITY_TYPES);

export const WordClass = idsOf(['PUNCTUATION', 'STOP', 'CONTENT']);

/** The costly parts of an analysis, which the normalizer makes only when a component asks. */
export const LAYERS = ['tags', 'entities'] as const;
export type Layer = (typeof LAYERS)[number];

export interface Tokens {
  readonly count: number;
  /** Offsets into the text of the token's document. */
  readonly start: Int32Array;
  readonly end: Int32Array;
  /** Indexes `forms`. */
  readonly form: Int32Array;
  /** Indexes `words`. */
  readonly word: Int32Array;
  /** Indexes `TAGS`. */
  readonly tag: Uint8Array;
  /** Indexes `ENTITY_TYPES`. A normalizer finds only dates, times, money and percentages. */
  readonly entity: Uint8Array;
}

/** Distinct strings, with ids in order of first appearance. */
export interface Vocabulary {
  readonly text: readonly string[];
  readonly ids: ReadonlyMap<string, number>;
}

export interface Forms extends Vocabulary {
  readonly word: Int32Array;
  /** 1 where the form starts with a capital. */
  readonly capitalized: Uint8Array;
}

export interface Words extends Vocabulary {
  readonly stem: Int32Array;
  /** A `WordClass`. */
  readonly class: Uint8Array;
}

export interface Sentences {
  readonly count: number;
  /** Sentence `s` holds the tokens from `firstToken[s]` up to `firstToken[s + 1]`; never none. */
  readonly firstToken: Int32Array;
  readonly document: Int32Array;
  /** Counted through the whole cluster. */
  readonly paragraph: Int32Array;
  /** Indexes `speakers`, or -1. */
  readonly speaker: Int32Array;
  /** Indexes `sections`. */
  readonly section: Int32Array;
  /** Length as a budget in words counts it. */
  readonly words: Int32Array;
}

/** A cluster's prose, read once. Headings, code and datelines are not in it. Never changed. */
export interface Analysis {
  readonly documents: readonly Document[];
  readonly language: string;
  /** Document `d` holds the sentences from `firstSentence[d]` up to `firstSentence[d + 1]`. */
  readonly firstSentence: Int32Array;
  readonly sentences: Sentences;
  readonly tokens: Tokens;
  /** Tokens as written. */
  readonly forms: Forms;
  /** Tokens in lower case, punctuation included. */
  readonly words: Words;
  readonly stems: Vocabulary;
  readonly speakers: readonly string[];
  /** The headings above each section, outermost first. Section 0 has none. */
  readonly sections: readonly (readonly string[])[];
  /** For each document, its title or else its headline; empty when it has neither. */
  readonly titles: readonly string[];
}

/** A sentence's place in its document, from 0. */
export const positionOf = ({ sentences, firstSentence }: Analysis, sentence: number): number =>
  sentence - firstSentence[sentences.document[sentence]];

export { type BySentence, bySentence } from './by-sentence.js';
