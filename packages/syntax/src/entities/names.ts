import { type Analysis, hashString, type Span } from '@sumwright/core/runtime';
import type { Classifier, Decision } from '../perceptron/classifier.js';
import { findForm, type Lexicon } from '../words/lexicon.js';
import { FINE_TAGS } from '../words/retag.js';
import { NO_TOKEN, sentenceRanges, TRAIT, TRAIT_COUNT } from '../words/traits.js';
import type { ScoredRange } from './choose-names.js';

/**
 * Is this whole range a name, and of what type? `text`, `listed` and `leaning` describe the range as
 * one phrase; `inner` is its last word without a capital.
 */
// prettier-ignore
export const NAMING: Decision = {
  resource: 'entity-tagger',
  classCount: 4,
  bits: 19,
  context: [
    'first', 'last', 'second', 'penult', 'inner', 'back', 'back2', 'next', 'next2', 'length', 'text',
    'listed', 'leaning', 'shapes',
  ],
  features: [
    'length', 'text', 'listed length', 'listed first.capital', 'leaning', 'leaning listed',
    'leaning first.habit first.capital', 'leaning back.capital next.capital', 'shapes',
    'shapes back.shape', 'shapes next.shape', 'shapes last.habit', 'first.tag last.tag length',
    'first.given last.given', 'first.habit last.habit first.capital length',
    'first.kind last.kind length', 'first.family last.family length',

    'first.word', 'first.class', 'first.kind', 'first.leaning length', 'first.prefix', 'first.suffix',
    'last.word', 'last.class', 'last.kind', 'last.leaning length', 'last.suffix', 'last.ending',
    'last.nameClass', 'first.nameClass length', 'first.kind first.habit length',
    'second.word', 'second.family', 'penult.word', 'penult.kind last.kind', 'inner.word',
    'inner.word first.family', 'inner.word first.leaning last.leaning',

    'back.word', 'back.class', 'back.kind back.capital', 'back.tag back.capital first.tag',
    'back.word shapes', 'back.family leaning', 'back2.word back.word', 'back2.family back.word',
    'back2.leaning back.word', 'back2.class', 'back.leaning back.capital first.kind',
    'next.word', 'next.class', 'next.kind next.capital', 'next.tag next.capital last.tag',
    'next.word shapes', 'next.family leaning', 'next.word next2.word', 'next.word next2.family',
    'next.word next2.leaning', 'next.habit next.capital last.kind', 'back.word next.tag',
    'back.tag next.tag first.capital', 'back.shape first.habit shapes', 'back.shape first.tag listed',
    'back.word listed', 'next.word listed', 'back.family next.family', 'leaning shapes',
    'first.leaning last.leaning shapes', 'next2.class', 'first.leaning last.habit last.kind',
  ],
};

const [TEXT, SHAPES] = ['text', 'shapes'].map((name) => NAMING.context.indexOf(name));
const LONGEST_NAME = 8;
/** From this step on, news capitalizes a word more often than not. */
const CAPITAL_HABIT = 4;
const NEVER_NAMES = ['PRON', 'PRP$', 'ADP', 'CCONJ', 'SCONJ', 'AUX', 'WP', 'WRB', 'TO'];
const IS_NEVER_NAME = FINE_TAGS.map((tag) => NEVER_NAMES.includes(tag));
const [NOUN, PROPN, NUM, POS] = (['NOUN', 'PROPN', 'NUM', 'POS'] as const).map((tag) =>
  FINE_TAGS.indexOf(tag),
);
const LINKS = new Set("of and & - the for on de . ' s".split(' ').map(hashString));

/** Finds the ranges that could be names, and describes each to a classifier. */
export class NameCandidates {
  constructor(
    private readonly analysis: Analysis,
    private readonly traits: Int32Array,
    private readonly lexicon: Lexicon,
  ) {}

  /** Calls `visit` for each candidate of a sentence, with `context` filled for it. */
  forEach([start, end]: Span, context: Int32Array, visit: (first: number, last: number) => void) {
    const { tokens, words } = this.analysis;
    const within = (token: number) => (token >= start && token < end ? token : NO_TOKEN);
    for (let first = start; first < end; first++) {
      if (!this.isNamelike(first)) continue;
      let phrase = '';
      let shapes = 0;
      let inner = NO_TOKEN;
      for (let last = first; last < Math.min(end, first + LONGEST_NAME); last++) {
        const tag = this.trait(last, TRAIT.tag);
        const canEnd = this.isNamelike(last) || tag === NUM || tag === POS;
        if (!canEnd && !LINKS.has(this.trait(last, TRAIT.word))) break;
        phrase += (last > first ? ' ' : '') + words.text[tokens.word[last]];
        shapes = (Math.imul(shapes, 31) + this.trait(last, TRAIT.shape)) | 0;
        if (last > first && !this.trait(last, TRAIT.capital)) inner = last;
        if (!canEnd) continue;
        const entry = findForm(this.lexicon, phrase);
        context[0] = first;
        context[1] = last;
        context[2] = last > first ? first + 1 : NO_TOKEN;
        context[3] = last > first ? last - 1 : NO_TOKEN;
        context[4] = inner;
        context[5] = within(first - 1);
        context[6] = within(first - 2);
        context[7] = within(last + 1);
        context[8] = within(last + 2);
        context[9] = Math.min(last - first, 3);
        context[TEXT] = hashString(phrase);
        context[11] = entry < 0 ? 0 : this.lexicon.kinds[entry];
        context[12] = entry < 0 ? 0 : this.lexicon.leanings[entry];
        context[SHAPES] = shapes;
        visit(first, last);
      }
    }
  }

  scored(classifier: Classifier): ScoredRange[] {
    const { context } = classifier;
    const ranges: ScoredRange[] = [];
    for (const sentence of sentenceRanges(this.analysis)) {
      this.forEach(sentence, context, (first, last) => {
        classifier.decide(this.traits, -1);
        const key = context[TEXT] ^ context[SHAPES];
        ranges.push({ start: first, end: last + 1, key, leads: classifier.leadsOver(0) });
      });
    }
    return ranges;
  }

  private trait(token: number, trait: number): number {
    return this.traits[token * TRAIT_COUNT + trait];
  }

  private isNamelike(token: number): boolean {
    const tag = this.trait(token, TRAIT.tag);
    if (this.trait(token, TRAIT.capital)) return !IS_NEVER_NAME[tag];
    const habit = this.trait(token, TRAIT.habit);
    return tag === PROPN || (tag === NOUN && (habit === 0 || habit >= CAPITAL_HABIT));
  }
}
