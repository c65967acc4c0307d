import {
  type Analysis,
  type Background,
  type Embedding,
  type Lexicon,
  WordClass,
} from '@sumwright/core';
import { FATES } from './casualties.js';
import { Cue, cuesOf } from './cues.js';
import { startsFigure } from './figures.js';

/** The first categories of the contrasts. The words for trouble, and for its end, are no synonyms. */
export const State = { UNDONE: 0, TROUBLE: 2, RELIEF: 3 } as const;

/** What is known of English beyond the text. */
export interface Knowledge {
  readonly background: Background;
  /** By stem. Categories 2n and 2n + 1 are opposite states, such as open and closed. */
  readonly contrasts: Lexicon;
  embed(analysis: Analysis): Embedding;
}

export interface Word {
  readonly id: number;
  readonly text: string;
  /** Its id among the cluster's stems. Those of a seen text that the cluster lacks come after them. */
  readonly stem: number;
  /** A `WordClass`. */
  readonly kind: number;
  /** A `Cue`. */
  readonly cue: number;
  readonly startsFigure: boolean;
  /** What it says befell people, such as `dead`. */
  readonly fate: string | undefined;
  /** From near 0 for a word that every article has, to 1 for the rarest. */
  readonly weight: number;
  /** Its categories among the contrasts. */
  readonly states: readonly number[];
}

/** Without a background, a word of this many letters counts as one of the rarest. */
const LONG_WORD = 10;
const ATTRIBUTION_WEIGHT = 0.1;
const NO_STATES: readonly number[] = [];

/** The words of one text, each looked up when it is first met. */
export class Vocabulary {
  readonly isEnglish: boolean;
  /** German gives every noun a capital. */
  readonly marksNames: boolean;
  private readonly words: (Word | undefined)[];
  private readonly cues: ReadonlyMap<string, number>;

  constructor(
    private readonly text: Analysis,
    private readonly cluster: Analysis,
    private readonly knowledge: Knowledge | undefined,
  ) {
    this.words = new Array(text.words.text.length);
    this.cues = cuesOf(text.language);
    this.isEnglish = text.language === 'en';
    this.marksNames = text.language !== 'de';
  }

  at(id: number): Word {
    return (this.words[id] ??= this.lookUp(id));
  }

  /** The categories of a word, or of the phrase that it makes with a particle: "called off". */
  statesOf(id: number, particle?: string): readonly number[] {
    const stem = this.text.stems.text[this.text.words.stem[id]];
    const term = particle ? `${stem} ${particle}` : stem;
    const states = this.knowledge && [...this.knowledge.contrasts.categoriesOf(term)];
    return states?.length ? states : NO_STATES;
  }

  private lookUp(id: number): Word {
    const { words, stems } = this.text;
    const [text, kind, own] = [words.text[id], words.class[id], words.stem[id]];
    const known = this.cluster.stems;
    const cue = this.cues.get(text) ?? Cue.NONE;
    return {
      id,
      text,
      stem: stems === known ? own : (known.ids.get(stems.text[own]) ?? known.text.length + own),
      kind,
      cue,
      startsFigure: startsFigure(text, this.isEnglish),
      fate: this.isEnglish ? FATES.get(text) : undefined,
      weight:
        kind !== WordClass.CONTENT || cue === Cue.ATTRIBUTION
          ? ATTRIBUTION_WEIGHT
          : this.weightOf(stems.text[own]),
      states: kind === WordClass.PUNCTUATION ? NO_STATES : this.statesOf(id),
    };
  }

  /** The root of the inverse document frequency, which alone would let one rare name outweigh the rest. */
  private weightOf(stem: string): number {
    if (!this.knowledge) return Math.sqrt(Math.min(stem.length / LONG_WORD, 1));
    const { documents, stem: counts } = this.knowledge.background;
    const found = counts.find(stem);
    const holders = found < 0 ? 1 : counts.documentCounts[found];
    return Math.sqrt(Math.log((documents + 1) / holders) / Math.log(documents + 1));
  }
}
