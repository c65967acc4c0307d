import type { Span } from '@sumwright/core';
import type { Decider, Decision } from '../perceptron/classifier.js';
import { NO_TOKEN, TRAIT, TRAIT_COUNT } from '../words/traits.js';
import { fillWindow, WINDOW } from '../words/window.js';
import type { Mention } from './agreement.js';

/** A token's place in a name: outside, at its beginning, or inside. */
export const NAME_TAGS = ['O', 'B-PER', 'I-PER', 'B-ORG', 'I-ORG', 'B-LOC', 'I-LOC'] as const;

const OPENING = 0b0101011;

/** `first` and `last` bound the run of capitalized words, which `lead` and `trail` surround. */
// prettier-ignore
export const NAMING: Decision = {
  resource: 'entity-tagger',
  classCount: NAME_TAGS.length,
  bits: 19,
  context: [...WINDOW, 'last', 'lead', 'trail', 'previous', 'rest'],
  features: [
    'previous', 'this.word', 'this.word previous', 'this.suffix this.capital', 'this.prefix this.capital',
    'this.shape previous', 'this.class', 'this.class previous', 'this.family previous', 'this.nameClass',
    'this.kind this.capital', 'this.kind this.habit', 'this.kind previous rest', 'this.tag previous',
    'this.habit this.shape', 'this.habit this.capital back.capital next.capital',
    'this.given this.tag this.capital', 'this.family next.family', 'back.family this.family',
    'back.word this.capital', 'back.class this.capital', 'back.kind this.capital back.capital',
    'back.tag this.tag next.tag', 'back2.word this.capital', 'back2.tag back.word this.tag',
    'next.word this.capital', 'next.class this.capital', 'next.kind next.capital this.capital',
    'next.habit next.shape this.capital', 'next2.word this.capital', 'next.word next2.family this.capital',
    'back.shape this.shape next.shape', 'previous this.word next.shape', 'previous back.word this.shape',
    'last.word', 'last.class', 'last.kind rest', 'last.family rest previous', 'last.suffix',
    'lead.word', 'lead.class', 'trail.word', 'trail.class', 'lead.word trail.tag rest',
  ],
};

const LONGEST_RUN = 6;

/** Writes each token's index in `NAME_TAGS` for one sentence, from left to right. */
export function tagNames(
  decider: Decider,
  traits: Int32Array,
  [start, end]: Span,
  tags: Uint8Array,
): void {
  const { context } = decider;
  const isCapital = (token: number) =>
    token < end && traits[token * TRAIT_COUNT + TRAIT.capital] === 1;
  let lead = NO_TOKEN;
  for (let token = start, previous = 0; token < end; token++) {
    let last = token;
    const inRun = isCapital(token);
    while (inRun && last < token + LONGEST_RUN && isCapital(last + 1)) last++;
    fillWindow(context, token, start, end);
    context[5] = inRun ? last : NO_TOKEN;
    context[6] = inRun ? lead : NO_TOKEN;
    context[7] = inRun && last + 1 < end ? last + 1 : NO_TOKEN;
    context[8] = token === start ? -1 : previous;
    context[9] = inRun ? Math.min(last - token, 3) : -1;
    const continuing = previous === 0 ? 0 : 1 << (previous + (previous & 1));
    tags[token] = previous = decider.decide(traits, OPENING | continuing);
    if (!inRun) lead = token;
  }
}

/** The names that a sequence of `NAME_TAGS` marks. Their types are in the order of `ENTITY_TYPES`. */
export function mentionsOf(tags: ArrayLike<number>): Mention[] {
  const mentions: Mention[] = [];
  for (let start = 0; start < tags.length; start++) {
    if (tags[start] % 2 === 0) continue;
    let end = start + 1;
    while (tags[end] === tags[start] + 1) end++;
    mentions.push({ start, end, type: (tags[start] + 1) / 2 });
  }
  return mentions;
}
