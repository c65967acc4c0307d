import type { Span } from '@sumwright/core';
import type { Decider, Decision } from '../perceptron/classifier.js';
import { NO_TOKEN } from '../words/traits.js';
import type { ArcHybrid } from './arc-hybrid.js';

/**
 * s0 to s2 are the top of the stack and b0 to b3 the next tokens. A suffix l or r is the outermost
 * dependent on that side, and l2 or r2 the one before it. After Zhang and Nivre (2011).
 */
// prettier-ignore
export const ATTACHING: Decision = {
  resource: 'parser',
  classCount: 3,
  bits: 21,
  context: [
    's0', 's1', 's2', 'b0', 'b1', 'b2', 'b3', 's0l', 's0l2', 's0r', 's0r2', 's1l', 's1r', 'b0l',
    'b0l2', 'before', 'gap', 'stackGap', 'depth',
  ],
  features: [
    's0.word', 's0.word s0.tag', 's0.class s0.tag', 's1.word s1.tag', 's1.class', 'b0.word',
    'b0.word b0.tag', 'b0.class b0.tag', 'b1.word b1.tag', 'b1.class', 'b2.word',

    's0.tag b0.tag', 's0.word b0.word', 's0.word b0.tag', 's0.tag b0.word', 's0.class b0.class',
    's0.class b0.tag', 's0.tag b0.class', 's0.family b0.family s1.tag',
    's1.tag s0.tag', 's1.word s0.word', 's1.word s0.tag', 's1.tag s0.word', 's1.class s0.class',
    's1.class s0.tag b0.tag', 's1.tag s0.class b0.tag', 's1.tag s0.tag b0.word',
    'b0.word b1.word', 's0.tag b0.word b1.tag', 's0.tag b0.tag b1.word', 's0.class b0.word',
    's0.tag b0.family b1.family', 's0.shape b0.shape b1.shape',

    's0.tag b0.tag b1.tag', 's1.tag s0.tag b0.tag', 's2.tag s1.tag s0.tag',
    's1.tag s0.tag b0.tag b1.tag', 's2.tag s1.tag s0.tag b0.tag', 's0.tag b0.tag b1.tag b2.tag',
    'b0.tag b1.tag b2.tag b3.tag', 's2.word s1.tag s0.tag', 's0.tag b0.word b1.word b2.tag',

    's0.tag s0l.tag b0.tag', 's0.tag s0r.tag b0.tag', 's0.tag b0.tag b0l.tag',
    's0.tag s0l.tag s0l2.tag', 's0.tag s0r.tag s0r2.tag', 's0.tag b0.tag b0l.tag b0l2.tag',
    's1.tag s0.tag s0l.tag s0l2.tag', 's1.tag s1r.tag s0.tag s0l.tag',
    's1.tag s1l.tag s0.tag s0l.tag', 's0.tag s0l.tag b0.tag b0l.tag',
    's1.tag s0.tag s0l.word', 's1.word s0l.word', 's1.class s0l.word', 's0l.word s0.class s1.tag',
    's0.tag s0l.word b0.tag', 's0.tag s0l.word b0.word', 's0.tag b0.tag b0l.word',
    's0.word b0l.word', 's0.tag s0r.word b0.tag', 's1l.word s1.tag s0l.word s0.tag',
    's1.tag s0.tag s0l2.word', 's0.tag b0.tag b0l2.word', 's1.tag s1l.word s0.tag b0.word',
    's0.tag before.word b0.tag', 's0.tag s0l.word b0.word b1.tag',

    's0.tag b0.tag gap', 's0.word gap', 'b0.word gap', 's1.tag s0.tag stackGap',
    's1.tag s0l.word stackGap', 's0.tag b0.tag depth', 's0.tag s0l.tag b0.word depth',
  ],
};

/** Builds the tree of a sentence in `state`. */
export function attach(
  decider: Decider,
  traits: Int32Array,
  state: ArcHybrid,
  sentence: Span,
): void {
  state.begin(sentence);
  for (let allowed = state.allowed(); allowed !== 0; allowed = state.allowed()) {
    if (state.depth > 0) describeState(decider.context, state);
    state.move(decider.decide(traits, allowed));
  }
}

function describeState(context: Int32Array, state: ArcHybrid): void {
  const { stack, depth, next, end, leftmost, rightmost, inner } = state;
  for (let level = 0; level < 3; level++) {
    context[level] = level < depth ? stack[depth - 1 - level] : NO_TOKEN;
  }
  for (let ahead = 0; ahead < 4; ahead++) {
    context[3 + ahead] = next + ahead < end ? next + ahead : NO_TOKEN;
  }
  const top = context[0];
  const beneath = context[1];
  context[7] = leftmost[top];
  context[8] = follow(inner, context[7]);
  context[9] = rightmost[top];
  context[10] = follow(inner, context[9]);
  context[11] = follow(leftmost, beneath);
  context[12] = follow(rightmost, beneath);
  context[13] = follow(leftmost, context[3]);
  context[14] = follow(inner, context[13]);
  context[15] = next - 1;
  context[16] = distanceStep(next - top);
  context[17] = beneath === NO_TOKEN ? 0 : distanceStep(top - beneath);
  context[18] = Math.min(depth, 4);
}

export function follow(links: Int32Array, token: number): number {
  return token === NO_TOKEN ? NO_TOKEN : links[token];
}

/** Exact up to 4, then one step for each doubling. */
export function distanceStep(distance: number): number {
  return distance < 5 ? distance : 34 - Math.clz32(distance);
}
