import { Tag } from '@sumwright/core';
import type { Grammar } from '../prose/conventions.js';
import { tagsOf } from './internals.js';
import { splitRun } from './pieces.js';

/** What a subject is made of. */
const NOMINAL = new Set(
  (['ADJ', 'ADP', 'ADV', 'CCONJ', 'DET', 'NOUN', 'NUM', 'PROPN'] as const).map((name) => Tag[name]),
);
const WITHIN_SUBJECT = /^(?:-|['’]s?)$/;
const SUBORDINATING = /^(?:that|which|whose|when|where)$/;
const PLURAL = /[^sui'’]s$/;

interface Word {
  readonly form: string;
  readonly tag: number;
}

function tagged(text: string): Word[] {
  const pieces = text.match(/\S+/g)?.flatMap(splitRun) ?? [];
  return tagsOf(pieces).map((tag, at) => ({ form: pieces[at].form, tag }));
}

function isVerb({ form, tag }: Word, at: number, words: readonly Word[]): boolean {
  if (at === 0 || !/^\p{Ll}/u.test(form) || form.endsWith('ing')) return false;
  if (tag === Tag.VERB || tag === Tag.AUX) return true;
  // The tagger misses the verb of `Repairs start` and `Work starts`. Only one of the two has an -s.
  const subject = words[at - 1];
  return (
    (subject.tag === Tag.NOUN || subject.tag === Tag.PROPN) &&
    (tag === Tag.NOUN || tag === Tag.ADJ) &&
    PLURAL.test(subject.form) !== PLURAL.test(form) &&
    (at === 1 || PLURAL.test(subject.form))
  );
}

export const grammar: Grammar = {
  hasVerb: (text) => tagged(text).some(isVerb),
  opensClause(text) {
    const words = tagged(text.replace(/^[\s"“]+/, ''));
    const verb = words.findIndex(isVerb);
    // A capital misleads the tagger, so the first word may be anything.
    const isInSubject = ({ form, tag }: Word) =>
      (NOMINAL.has(tag) || WITHIN_SUBJECT.test(form)) && !SUBORDINATING.test(form);
    return verb > 0 && words.slice(1, verb).every(isInSubject);
  },
  isCommon(word) {
    const [piece] = splitRun(word.toLowerCase());
    return piece.normal > 0 && tagsOf([piece])[0] !== Tag.PROPN;
  },
};
