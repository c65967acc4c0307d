import type { Span } from '@sumwright/core';
import type { Decider, Decision } from '../perceptron/classifier.js';
import { NO_TOKEN } from '../words/traits.js';
import type { ArcHybrid } from './arc-hybrid.js';
import { distanceStep, follow } from './attach.js';

/** Universal Dependencies relations, without most subtypes. `dep` stands for the rare ones. */
// prettier-ignore
export const RELATIONS = [
  'root', 'dep', 'nsubj', 'csubj', 'obj', 'iobj', 'ccomp', 'xcomp', 'obl', 'advcl', 'advmod',
  'discourse', 'expl', 'aux', 'cop', 'mark', 'nmod', 'appos', 'nummod', 'acl', 'acl:relcl', 'amod',
  'det', 'case', 'conj', 'cc', 'fixed', 'flat', 'compound', 'parataxis', 'punct',
] as const;

const ROOT = 1 << RELATIONS.indexOf('root');

// prettier-ignore
export const LABELLING: Decision = {
  resource: 'arc-labeller',
  classCount: RELATIONS.length,
  bits: 19,
  context: ['this', 'head', 'top', 'left', 'left2', 'right', 'sibling', 'headLeft', 'back', 'side', 'gap'],
  features: [
    'this.word side', 'this.class side', 'head.word this.tag side', 'head.class this.tag side',
    'this.tag head.tag side gap', 'this.word head.tag side', 'this.family head.family side',
    'this.tag head.tag left.word side', 'this.tag left.tag left2.tag side',
    'this.tag head.tag left2.word', 'this.tag right.tag head.tag side', 'head.word left.word',
    'this.tag head.tag sibling.tag side', 'this.tag sibling.word side', 'back.word this.tag side',
    'this.tag head.tag top.tag side', 'this.tag headLeft.word head.tag side',
    'this.shape head.shape side gap', 'this.tag right.word left.word',
  ],
};

/** Writes each token's index in `RELATIONS` for one parsed sentence. */
export function label(
  decider: Decider,
  traits: Int32Array,
  { heads, leftmost, rightmost, inner }: ArcHybrid,
  [start, end]: Span,
  relations: Uint8Array,
): void {
  const { context } = decider;
  for (let token = start; token < end; token++) {
    const head = heads[token];
    context[0] = token;
    context[1] = head;
    context[2] = follow(heads, head);
    context[3] = leftmost[token];
    context[4] = follow(inner, leftmost[token]);
    context[5] = rightmost[token];
    context[6] = inner[token];
    context[7] = follow(leftmost, head);
    context[8] = token > start ? token - 1 : NO_TOKEN;
    context[9] = Number(token < head);
    context[10] = distanceStep(Math.abs(token - head));
    relations[token] = decider.decide(traits, head === NO_TOKEN ? ROOT : ~ROOT);
  }
}
