import { unitsOf } from '@sumwright/core';
import { Cue } from './cues.js';
import type { SentenceView } from './sentence-view.js';

/** Follows what each document has introduced, to tell what a later sentence takes as known. */
export class Mentions {
  /** For each stem, the last document that has had it, and that has had it to end a longer name. */
  private readonly mentionedIn: Int32Array;
  private readonly surnameIn: Int32Array;
  private readonly counts: Int32Array;

  constructor(private readonly view: SentenceView) {
    this.counts = unitsOf(view.analysis, 'stem').counts;
    this.mentionedIn = new Int32Array(this.counts.length).fill(-1);
    this.surnameIn = this.mentionedIn.slice();
  }

  /** The stems that the view's sentence presumes. Call it for each sentence, in order. */
  next(): number[] {
    const { view, mentionedIn, surnameIn } = this;
    const document = view.analysis.sentences.document[view.sentence];
    const subject = this.definiteSubject();
    const presumed = subject >= 0 && mentionedIn[subject] === document ? [subject] : [];
    const introduced: number[] = [];
    for (let token = view.first; token < view.end; token++) {
      const stem = this.stemAt(token);
      mentionedIn[stem] = document;
      if (!view.isName(token) || view.isName(token + 1)) continue;
      if (token > view.first && view.isCapitalized(token - 1) && !view.has(token - 1, Cue.title)) {
        if (view.isName(token - 1) || token - 1 > view.first) introduced.push(stem);
      } else if (surnameIn[stem] === document && !introduced.includes(stem)) presumed.push(stem);
    }
    for (const stem of introduced) surnameIn[stem] = document;
    return presumed;
  }

  /** Whether the sentence starts with a noun phrase in lower case that nothing pins down. */
  get hasDefiniteSubject(): boolean {
    return this.definiteSubject() >= 0;
  }

  /** "The board adopted": without tags, the noun is taken to be the commoner of two words. */
  private definiteSubject(): number {
    const { view, counts } = this;
    const noun = view.first + 1;
    if (view.word(view.first) !== 'the' || !view.isContent(noun) || view.isCapitalized(noun))
      return -1;
    const isLonger = view.isContent(noun + 1);
    if (view.isCapitalized(noun + 1) || /^(?:-|of|who|that)$/.test(view.word(noun + 1))) return -1;
    if (isLonger && view.word(noun + 2) === 'of') return -1;
    const [first, second] = [this.stemAt(noun), this.stemAt(noun + +isLonger)];
    return counts[second] > counts[first] ? second : first;
  }

  private stemAt(token: number): number {
    const { words, tokens } = this.view.analysis;
    return words.stem[tokens.word[token]];
  }
}
