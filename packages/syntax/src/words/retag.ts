import type { Span } from '@sumwright/core';
import type { Decider, Decision } from '../perceptron/classifier.js';
import { TRAIT, TRAIT_COUNT } from './traits.js';
import { fillWindow, WINDOW } from './window.js';

/** Universal tags, and the Penn tags that tell apart what they leave together. */
// prettier-ignore
export const FINE_TAGS = [
  'NOUN', 'PROPN', 'PRON', 'ADJ', 'ADV', 'ADP', 'DET', 'NUM', 'CCONJ', 'SCONJ', 'AUX', 'PART',
  'INTJ', 'SYM', 'X', 'PUNCT', 'VB', 'VBD', 'VBG', 'VBN', 'VBP', 'TO', 'POS', 'PRP$', 'RP', 'WP',
  'WRB', ',',
] as const;

// prettier-ignore
export const RETAGGING: Decision = {
  resource: 'retagger',
  classCount: FINE_TAGS.length,
  bits: 19,
  context: [...WINDOW, 'lastVerb'],
  features: [
    'this.word', 'this.suffix', 'this.ending this.given', 'this.shape this.habit', 'this.class',
    'this.family back.tag', 'this.given back.tag back2.tag', 'this.word back.tag',
    'this.word next.given', 'this.given next.given next2.given', 'this.family next.family',
    'back.word', 'next.word', 'back.class', 'next.class', 'back2.word', 'next2.family',
    'back.capital this.shape next.capital', 'this.ending lastVerb.tag back.tag',
    'this.given lastVerb.class',
  ],
};

const VERB_TAGS = ['AUX', 'VB', 'VBD', 'VBG', 'VBN', 'VBP', 'TO'];
const IS_VERB = FINE_TAGS.map((tag) => VERB_TAGS.includes(tag));

/** Writes a sentence's finer tags into `traits`, from left to right. */
export function retag(decider: Decider, traits: Int32Array, [start, end]: Span): void {
  const { context } = decider;
  context[WINDOW.length] = -1;
  for (let token = start; token < end; token++) {
    fillWindow(context, token, start, end);
    const tag = decider.decide(traits, -1);
    traits[token * TRAIT_COUNT + TRAIT.tag] = tag;
    if (IS_VERB[tag]) context[WINDOW.length] = token;
  }
}
