/** Tells whether a sentence's personal pronouns stand for someone in it. */
import { positionOf } from '@sumwright/core';
import { Cue } from './cues.js';
import type { SentenceView } from './sentence-view.js';

/** Without tags, the ending of a noun has to tell that it is a person. */
const PERSON =
  /(?:[eo]r|m[ae]n|ist|[ae]nt|ian|ial|al|ee|ect|chief|judge|king|queen|boy|girl|envoy|wife|son)$/;

/** ", she said". */
export const isSpeechTag = (view: SentenceView, token: number) =>
  view.isPunctuation(token - 1) && view.has(token + 1, Cue.saying) && !view.quoted[token];

const AFTER_OBJECT = /^(?:[.,]|to|in|a|the|from|with|of|as|for|that)$/;

const isObject = (view: SentenceView, pronoun: number) =>
  view.word(pronoun) === 'him' ||
  (view.word(pronoun) === 'her' && AFTER_OBJECT.test(view.word(pronoun + 1)));

/** In "Vale allowed him to return" the object is someone else, so an object needs a second person or clause. */
function followsPerson(view: SentenceView, pronoun: number): boolean {
  let people = 0;
  for (let token = view.first, latest = -Infinity; token < pronoun; token++) {
    if (people > 0 && view.has(token, Cue.saying)) return true;
    if (!view.isName(token) && !(view.isContent(token) && PERSON.test(view.word(token)))) continue;
    // An initial or a hyphen may stand between the words for one person.
    if (token - latest > 2) people++;
    latest = token;
  }
  const isLead = positionOf(view.analysis, view.sentence) === 0;
  return people > Number(isObject(view, pronoun) && !isLead);
}

/** "In her first speech, Mayor Ada Vale said": the name comes behind the opening phrase. */
function precedesSubject(view: SentenceView, pronoun: number): boolean {
  if (!/^(?:his|her)$/.test(view.word(pronoun))) return false;
  for (let token = view.first; token < view.end; token++) {
    if (view.word(token) !== ',') continue;
    return (
      token > pronoun &&
      [1, 2].some((ahead) => view.isName(token + ahead) && view.isName(token + ahead + 1))
    );
  }
  return false;
}

/** A pronoun with nothing before it in the sentence that it could stand for. */
export function hasLoosePronoun(view: SentenceView): boolean {
  let hasNoun = false;
  let isAllQuoted = true;
  for (let token = view.first; token < view.end; token++) {
    const isOwn = !view.quoted[token];
    if (view.has(token, Cue.singular | Cue.plural)) {
      if (isSpeechTag(view, token)) return true;
      const isResolved = view.has(token, Cue.plural)
        ? hasNoun
        : followsPerson(view, token) || precedesSubject(view, token);
      if (!isResolved && (isOwn || isAllQuoted)) return true;
    }
    isAllQuoted &&= !isOwn;
    hasNoun ||= view.isContent(token) && !view.has(token, Cue.time);
  }
  // A quotation with no word outside it does not say whose it is.
  return isAllQuoted;
}
