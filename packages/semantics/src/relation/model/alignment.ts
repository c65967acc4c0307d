import { cosine } from '@sumwright/numerics';
import { Cue } from '../reading/cues.js';
import type { Statement, Term } from '../reading/statement.js';
import { State } from '../reading/vocabulary.js';

/** For each term of one sentence, its best match in the other. */
export interface Matches {
  /** An index into the other's terms, or -1. */
  readonly partner: number[];
  /** 1 for the same stem, and less for a word of like meaning or spelling. */
  readonly likeness: number[];
}

export interface Alignment {
  readonly first: Matches;
  readonly second: Matches;
  /** Pairs of indices of terms that name opposite states, and that only one sentence each has. */
  readonly contrasts: readonly (readonly [number, number])[];
}

/** The likeness of two words for one state, and of two that start alike: "Syria" and "Syrian". */
const SAME_STATE = 0.8;
const SAME_START = 0.85;
const LEAST_START = 4;
/** Unrelated words have cosines up to about this. */
const CHANCE_COSINE = 0.15;

/** 0 where a word or a sentence has no vector. */
export const cosineIfKnown = (one: Float32Array | undefined, other: Float32Array | undefined) =>
  one && other ? cosine(one, other) : 0;

function startsAlike(one: string, other: string): boolean {
  let size = 0;
  while (size < one.length && one.charCodeAt(size) === other.charCodeAt(size)) size++;
  return size >= LEAST_START && size >= 0.7 * Math.min(one.length, other.length);
}

/** 1 if the terms name one state, -1 if they name opposite ones, and otherwise 0. */
function agreementOf(one: Term, other: Term): number {
  let agreement = Number(one.word.fate !== undefined && one.word.fate === other.word.fate);
  for (const state of one.states) {
    if (state === State.TROUBLE || state === State.RELIEF) continue;
    if (other.states.includes(state ^ 1)) return -1;
    if (other.states.includes(state)) agreement = 1;
  }
  return agreement;
}

const unmatched = ({ terms }: Statement): Matches => ({
  partner: terms.map(() => -1),
  likeness: terms.map(() => 0),
});

function offer({ partner, likeness }: Matches, own: number, other: number, value: number): void {
  if (value <= likeness[own]) return;
  partner[own] = other;
  likeness[own] = value;
}

/** Vectors put any two cities or surnames close together, and so any two ordinals: those go by spelling alone. */
const vectorOf = ({ embedding }: Statement, { word, isName }: Term) =>
  isName || word.cue === Cue.ORDINAL ? undefined : embedding?.word(word.id);

/** Matches equal stems first, and then what is left by meaning (Sultan, Bethard and Sumner 2014). */
export function align(one: Statement, other: Statement): Alignment {
  const [first, second] = [unmatched(one), unmatched(other)];
  const contrasts: [number, number][] = [];
  for (let own = 0; own < one.terms.length; own++) {
    const term = one.terms[own];
    for (let at = 0; at < other.terms.length; at++) {
      const match = other.terms[at];
      if (match.word.stem !== term.word.stem) continue;
      // "Called" and "called off" share a stem.
      if (term.states.length !== match.states.length && agreementOf(term, match) <= 0) break;
      offer(first, own, at, 1);
      offer(second, at, own, 1);
    }
  }
  const left: number[] = [];
  for (let at = 0; at < other.terms.length; at++) if (second.partner[at] < 0) left.push(at);
  const vectors = left.map((at) => vectorOf(other, other.terms[at]));
  for (let own = 0; own < one.terms.length; own++) {
    if (first.partner[own] >= 0) continue;
    const term = one.terms[own];
    const vector = vectorOf(one, term);
    for (let next = 0; next < left.length; next++) {
      const at = left[next];
      const match = other.terms[at];
      const agreement = agreementOf(term, match);
      if (agreement < 0) {
        contrasts.push([own, at]);
        continue;
      }
      const value = startsAlike(term.word.text, match.word.text)
        ? SAME_START
        : Math.max(
            agreement * SAME_STATE,
            (0.99 * (cosineIfKnown(vector, vectors[next]) - CHANCE_COSINE)) / (1 - CHANCE_COSINE),
          );
      offer(first, own, at, value);
      offer(second, at, own, value);
    }
  }
  return { first, second, contrasts };
}
