/** Finds the words by which an English sentence leans on those before it. */
import { positionOf } from '@sumwright/core';
import { Cue } from './cues.js';
import { hasLoosePronoun, isSpeechTag } from './pronouns.js';
import type { SentenceView } from './sentence-view.js';

const LINKING_PHRASE =
  /^(?:in (?:addition|each|both|either|fact|response|contrast|turn|return|other|particular|short|all|the meantime|the end|any)|for (?:example|instance|one|now|his|her|their|its)|as a result|as (?:for|with|it|happened)|(?:aside|apart) from (?:that|this)|at (?:the same|that|one point|first)|on the (?:other|contrary)|even (?:so|then)|since then|by (?:contrast|comparison|then)|of course|after (?:all|that)|until then|before that|if (?:so|not)|among (?:them|those|other)|not (?:so|that)|what's more|no ,|there ,|now ,|one (?:is|was|of them|such)|this time|(?:some|most|many|all|none) (?:in the|are|were|have|had|of (?:them|it)))(?: |$)/;

/** In tokens. */
const LONGEST_LABEL = 3;

/** Whether it makes sense only right behind the sentence before. */
export function dependsOnPrevious(view: SentenceView): boolean {
  const { first } = view;
  // People open half of what they say with "so" or "and", and mean no link by it.
  if (view.isSpoken) return hasLoosePointer(view, firstMeant(view));
  if (view.has(first, Cue.connective) && !isPlainUse(view)) return true;
  if (!view.isContent(first) && LINKING_PHRASE.test(openingOf(view))) return true;
  return (
    linksInside(view) ||
    isLabelled(view) ||
    hasLoosePointer(view, first) ||
    hasLoosePronoun(view) ||
    sumsUp(view, first)
  );
}

/** "Traders, however, want it open", "Vale, for example, opposed it". */
function linksInside(view: SentenceView): boolean {
  for (let token = view.first + 1; token < view.end; token++) {
    if (view.quoted[token] || view.isContent(token)) continue;
    const word = view.word(token);
    if (word === 'however' || (word === 'example' && view.word(token - 1) === 'for')) return true;
    if (word === 'them' && view.word(token - 2) === 'one') return true;
    if (word === 'same' && view.word(token + 1) === 'time' && view.isPunctuation(token + 2))
      return true;
  }
  return false;
}

/** "The catch:", "Why it matters:", "March 24:". A name before the colon is a source, or the subject. */
function isLabelled(view: SentenceView): boolean {
  for (let token = view.first; token < view.first + LONGEST_LABEL; token++) {
    if (view.isName(token)) return false;
    if (view.word(token + 1) === ':')
      return positionOf(view.analysis, view.sentence) > 0 && !view.has(token, Cue.saying);
  }
  return false;
}

const openingOf = (view: SentenceView) =>
  [0, 1, 2, 3].map((at) => view.word(view.first + at)).join(' ');

/** "Earlier this month", "Because of the strike", "Third World debt": no link is meant. */
const isPlainUse = (view: SentenceView) =>
  view.word(view.first + 1) === '-' ||
  /^(?:(?:earlier|later) this|because of|(?:second|third) [^,]|so far)/.test(openingOf(view));

function firstMeant(view: SentenceView): number {
  let token = view.first;
  const isFiller = () =>
    view.isPunctuation(token) || /^(?:u[hm]|ok|okay|mm)$/.test(view.word(token));
  while (token < view.end - 1 && (view.has(token, Cue.connective) || isFiller())) token++;
  return token;
}

const pointsAtTime = (view: SentenceView, token: number) =>
  view.word(token) === 'this' && view.has(token + 1, Cue.time);

const PREPOSITION = /^(?:into|in|of|on|at|for|to|by|with|during|from|under|about)$/;
/** "into that category", "For traders, that's too late". */
const isLooseThat = (view: SentenceView, token: number) =>
  PREPOSITION.test(view.word(token - 1)) ||
  (view.word(token - 1) === ',' && /^(?:'s|was)$/.test(view.word(token + 1)));

function hasLoosePointer(view: SentenceView, first: number): boolean {
  if (view.has(first, Cue.singular | Cue.plural)) return true;
  if (view.has(first, Cue.pointer) && !pointsAtTime(view, first) && !view.isName(first + 1))
    return true;
  if (view.isSpoken) return false;
  // A document's first sentence can point only at itself, once it has had room to say something.
  const end =
    positionOf(view.analysis, view.sentence) === 0 ? Math.min(view.end, first + 8) : view.end;
  for (let token = first + 1; token < end; token++) {
    // In a quotation, "this" is mostly the matter that the whole text is about.
    if (!view.has(token, Cue.pointer) || view.quoted[token] || pointsAtTime(view, token)) continue;
    if (view.has(token, Cue.demonstrative) && !/^(?:as|who|of|in)$/.test(view.word(token + 1)))
      return true;
    if (view.word(token) === 'that' && isLooseThat(view, token)) return true;
    if (view.word(token) === 'it' && isSpeechTag(view, token)) return true;
  }
  return false;
}

/** "The move came", but not "The decision to close the port". */
const sumsUp = (view: SentenceView, token: number) => isBareDefinite(view, token, Cue.summing);

/** "The" before one of some nouns, with nothing behind it to say which is meant. */
export const isBareDefinite = (view: SentenceView, token: number, nouns: number) =>
  view.has(token + 1, nouns) &&
  view.word(token) === 'the' &&
  !view.isCapitalized(token + 1) &&
  view.word(token + 2) !== '-' &&
  (view.word(token + 1) !== 'former' || !view.isContent(token + 2)) &&
  !view.has(token + 2, Cue.specifier);

/** Whether it reads as a further remark: "Vale also said", "... after the move". */
export function continues(view: SentenceView): boolean {
  for (let token = view.first; token < view.end; token++) {
    if (view.has(token, Cue.additive) || sumsUp(view, token)) return true;
  }
  return view.quoted[view.start] === 1;
}
