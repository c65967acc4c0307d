import { positionOf, unitsOf } from '@sumwright/core';
import { Cue } from './cues.js';
import { isBareDefinite } from './references.js';
import type { SentenceView } from './sentence-view.js';

/** From this many documents on, the fire of one is often not the fire of another. */
const MANY_DOCUMENTS = 4;

export interface Presumptions {
  readonly stems: readonly number[];
  readonly isAnchored: boolean;
}

/** Follows what each document has introduced, to tell what a later sentence takes as known. */
export class Mentions {
  /** For each stem, the last document that has had it: at all, inside a longer name, to end one. */
  private readonly mentionedIn: Int32Array;
  private readonly forenameIn: Int32Array;
  private readonly surnameIn: Int32Array;
  private readonly counts: Int32Array;

  constructor(private readonly view: SentenceView) {
    this.counts = unitsOf(view.analysis, 'stem').counts;
    this.mentionedIn = new Int32Array(this.counts.length).fill(-1);
    this.forenameIn = this.mentionedIn.slice();
    this.surnameIn = this.mentionedIn.slice();
  }

  /** What the view's sentence presumes. Call it for each sentence, in order. */
  next(): Presumptions {
    const { view, mentionedIn, forenameIn, surnameIn } = this;
    const document = view.analysis.sentences.document[view.sentence];
    const subject = this.definiteSubject();
    const presumed = subject >= 0 && mentionedIn[subject] === document ? [subject] : [];
    const introduced: number[] = [];
    const isMany = view.analysis.documents.length >= MANY_DOCUMENTS;
    let isAnchored = subject >= 0;
    for (let token = view.first; token < view.end; token++) {
      const stem = this.stemAt(token);
      if (isBareDefinite(view, token - 1, Cue.summing | Cue.generic) && !this.occursBefore(token)) {
        if (mentionedIn[stem] === document) presumed.push(stem);
        isAnchored = true;
      }
      mentionedIn[stem] = document;
      if (!view.isName(token)) continue;
      if (view.isName(token + 1)) {
        forenameIn[stem] = document;
        continue;
      }
      // "Evan", "Zhu": as the subject, any part of a name stands for its bearer.
      if (token === view.first && forenameIn[stem] === document) presumed.push(stem);
      const before = token - (view.has(token - 1, Cue.particle) ? 2 : 1);
      if (before >= view.first && view.isCapitalized(before) && !view.has(before, Cue.title)) {
        if (view.isName(before) || before > view.first) introduced.push(stem);
      } else if (surnameIn[stem] === document && !introduced.includes(stem)) presumed.push(stem);
    }
    for (const stem of introduced) surnameIn[stem] = document;
    return {
      stems: presumed,
      isAnchored: isAnchored && isMany && positionOf(view.analysis, view.sentence) > 0,
    };
  }

  /** "The board adopted": without tags, the noun is taken to be the commoner of two words. */
  private definiteSubject(): number {
    const { view, counts } = this;
    const noun = view.first + 1;
    if (view.word(view.first) !== 'the' || !view.isContent(noun) || view.isCapitalized(noun))
      return -1;
    const isLonger = view.isContent(noun + 1);
    if (view.isCapitalized(noun + 1) || /^(?:-|of|to|who|that)$/.test(view.word(noun + 1)))
      return -1;
    if (isLonger && view.word(noun + 2) === 'of') return -1;
    const [first, second] = [this.stemAt(noun), this.stemAt(noun + +isLonger)];
    return counts[second] > counts[first] ? second : first;
  }

  private occursBefore(token: number): boolean {
    const { word } = this.view.analysis.tokens;
    return word.subarray(this.view.start, token).includes(word[token]);
  }

  private stemAt(token: number): number {
    const { words, tokens } = this.view.analysis;
    return words.stem[tokens.word[token]];
  }
}
