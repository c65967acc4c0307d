import type { Analysis, Span } from '@sumwright/core';
import { addScaled, createRandom, shuffle } from '@sumwright/numerics';
import type { Mention } from './entities/choose-names.js';
import { NameCandidates, NAMING } from './entities/names.js';
import { ArcHybrid } from './parser/arc-hybrid.js';
import { attach, ATTACHING } from './parser/attach.js';
import { label, LABELLING } from './parser/label.js';
import {
  classifierOf,
  type Decider,
  type Decision,
  type Fitted,
  weightCount,
} from './perceptron/classifier.js';
import { Perceptron, type Schedule, toFitted } from './perceptron/perceptron.js';
import type { Lexicon } from './words/lexicon.js';
import { retag, RETAGGING } from './words/retag.js';
import { describeTokens, sentenceRanges } from './words/traits.js';

export type { Mention };
export { RELATIONS } from './parser/label.js';
export type { Fitted } from './perceptron/classifier.js';
export { plainForm, shapeOf, type Lexicon } from './words/lexicon.js';
export { FINE_TAGS } from './words/retag.js';

/** Gold trees over the normalizer's own tokens. */
export interface Treebank {
  readonly analysis: Analysis;
  /** Indexes `FINE_TAGS`. */
  readonly tags: Uint8Array;
  readonly heads: Int32Array;
  /** Indexes `RELATIONS`. */
  readonly relations: Uint8Array;
}

export interface NamedText {
  readonly analysis: Analysis;
  readonly names: readonly Mention[];
}

const SCHEDULES = {
  retagging: { runs: 1, epochs: 4, margin: 12, dropout: 0.1 },
  attaching: { runs: 2, epochs: 7, margin: 60, dropout: 0.15 },
  labelling: { runs: 1, epochs: 4, margin: 12, dropout: 0.1 },
  naming: { runs: 5, epochs: 8, margin: 30, missMargin: 80, dropout: 0.15 },
};
const FOLDS = 3;

/** Decides a sentence with `decider`, which learns as it goes. */
type Lesson = (decider: Decider, sentence: Span) => void;

/**
 * Runs the very code that will later use the weights, with a decider that learns. `rightClasses`
 * gives the right answers to the pending decision, as a bit set. In the first epoch the run follows
 * those; later it follows its own guesses, and so learns to recover from them.
 */
function train(
  decision: Decision,
  schedule: Schedule,
  sentences: readonly Span[],
  rightClasses: (context: Int32Array) => number,
  lesson: Lesson,
): Fitted {
  const random = createRandom(1);
  const order = [...sentences];
  const total = new Float64Array(weightCount(decision));
  for (let run = 0; run < schedule.runs; run++) {
    const perceptron = new Perceptron(decision, schedule, random);
    const { context } = perceptron;
    for (let epoch = 0; epoch < schedule.epochs; epoch++) {
      const decide = (traits: Int32Array, allowed: number) => {
        if ((allowed & (allowed - 1)) === 0) return perceptron.decide(traits, allowed);
        const { guess, truth } = perceptron.learn(traits, allowed, rightClasses(context));
        return epoch === 0 ? truth : guess;
      };
      for (const sentence of shuffle(order, random)) lesson({ context, decide }, sentence);
    }
    addScaled(total, 1, perceptron.average());
  }
  return toFitted(decision, total);
}

/** For decisions about the token that the context calls `this`. */
function answersFrom({ context: names }: Decision, answers: Uint8Array) {
  const entry = names.indexOf('this');
  return (context: Int32Array) => 1 << answers[context[entry]];
}

function trainRetagger(traits: Int32Array, tags: Uint8Array, sentences: readonly Span[]): Fitted {
  const lesson: Lesson = (decider, sentence) => retag(decider, traits, sentence);
  return train(RETAGGING, SCHEDULES.retagging, sentences, answersFrom(RETAGGING, tags), lesson);
}

function applyRetagger(fitted: Fitted, traits: Int32Array, sentences: readonly Span[]): void {
  const retagger = classifierOf(RETAGGING, fitted);
  for (const sentence of sentences) retag(retagger, traits, sentence);
}

export function fitRetagger({ analysis, tags }: Treebank, lexicon: Lexicon): Fitted {
  return trainRetagger(describeTokens(analysis, lexicon), tags, sentenceRanges(analysis));
}

/** Traits whose tags come from retaggers that never saw the sentence, and so err as on new text. */
function heldOutTraits({ analysis, tags }: Treebank, lexicon: Lexicon): Int32Array {
  const traits = describeTokens(analysis, lexicon);
  const scratch = traits.slice();
  const sentences = sentenceRanges(analysis);
  // Folds of 200 sentences keep most documents, and so their names, on one side.
  const foldOf = (index: number) => Math.floor(index / 200) % FOLDS;
  for (let fold = 0; fold < FOLDS; fold++) {
    const others = sentences.filter((_, index) => foldOf(index) !== fold);
    const own = sentences.filter((_, index) => foldOf(index) === fold);
    applyRetagger(trainRetagger(scratch, tags, others), traits, own);
  }
  return traits;
}

export function fitParser(treebank: Treebank, lexicon: Lexicon): Fitted {
  const traits = heldOutTraits(treebank, lexicon);
  const state = new ArcHybrid(treebank.heads.length);
  const cheapest = () => state.cheapestMoves(treebank.heads);
  const sentences = sentenceRanges(treebank.analysis);
  return train(ATTACHING, SCHEDULES.attaching, sentences, cheapest, (decider, sentence) =>
    attach(decider, traits, state, sentence),
  );
}

export function fitLabeller(treebank: Treebank, lexicon: Lexicon): Fitted {
  const traits = heldOutTraits(treebank, lexicon);
  const state = new ArcHybrid(treebank.heads.length);
  const oracle: Decider = {
    context: new Int32Array(ATTACHING.context.length),
    decide: () => 31 - Math.clz32(state.cheapestMoves(treebank.heads)),
  };
  const sentences = sentenceRanges(treebank.analysis);
  for (const sentence of sentences) attach(oracle, traits, state, sentence);
  const guesses = new Uint8Array(treebank.heads.length);
  const answers = answersFrom(LABELLING, treebank.relations);
  return train(LABELLING, SCHEDULES.labelling, sentences, answers, (decider, sentence) =>
    label(decider, traits, state, sentence, guesses),
  );
}

export function fitEntityTagger(
  { analysis, names }: NamedText,
  lexicon: Lexicon,
  retagger: Fitted,
) {
  const traits = describeTokens(analysis, lexicon);
  const sentences = sentenceRanges(analysis);
  applyRetagger(retagger, traits, sentences);
  const candidates = new NameCandidates(analysis, traits, lexicon);
  const nameFrom = new Map(names.map((name) => [name.start, name]));
  const rightType = ([first, last]: Int32Array) => {
    const name = nameFrom.get(first);
    return 1 << (name?.end === last + 1 ? name.type : 0);
  };
  return train(NAMING, SCHEDULES.naming, sentences, rightType, (decider, sentence) =>
    candidates.forEach(sentence, decider.context, () => decider.decide(traits, -1)),
  );
}
