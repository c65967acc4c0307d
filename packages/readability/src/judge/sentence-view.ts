import { type Analysis, WordClass } from '@sumwright/core';
import { Cue, cuesOf } from './cues.js';

/** Questions that the rules ask about the tokens of one sentence at a time. */
export class SentenceView {
  sentence = 0;
  /** Its tokens run from `start` up to `end`; `first` is the first that is no punctuation. */
  start = 0;
  first = 0;
  end = 0;
  private readonly cues: Uint16Array;
  private readonly isEverLowerCase: Uint8Array;

  constructor(
    readonly analysis: Analysis,
    readonly quoted: Uint8Array,
  ) {
    const { forms, words } = analysis;
    this.cues = cuesOf(analysis);
    this.isEverLowerCase = new Uint8Array(words.text.length);
    forms.word.forEach((word, form) => (this.isEverLowerCase[word] |= 1 - forms.capitalized[form]));
  }

  moveTo(sentence: number): void {
    const { firstToken } = this.analysis.sentences;
    this.sentence = sentence;
    this.start = this.first = firstToken[sentence];
    this.end = firstToken[sentence + 1];
    while (this.first < this.end - 1 && this.isPunctuation(this.first)) this.first++;
  }

  get isSpoken(): boolean {
    return this.analysis.sentences.speaker[this.sentence] >= 0;
  }

  /** Empty outside the sentence. */
  word(token: number): string {
    const { tokens, words } = this.analysis;
    return token >= this.start && token < this.end ? words.text[tokens.word[token]] : '';
  }

  /** Whether the token has any of some `Cue` bits. */
  has(token: number, cues: number): boolean {
    return token < this.end && (this.cues[this.analysis.tokens.word[token]] & cues) !== 0;
  }

  isPunctuation(token: number): boolean {
    return this.classOf(token) === WordClass.PUNCTUATION;
  }

  isContent(token: number): boolean {
    return token < this.end && this.classOf(token) === WordClass.CONTENT;
  }

  isCapitalized(token: number): boolean {
    return (
      token < this.end && this.analysis.forms.capitalized[this.analysis.tokens.form[token]] === 1
    );
  }

  /** The first word counts only if the cluster never has it in lower case. */
  isName(token: number): boolean {
    return (
      this.isCapitalized(token) &&
      this.isContent(token) &&
      !this.has(token, Cue.time) &&
      (token > this.first || !this.isEverLowerCase[this.analysis.tokens.word[token]])
    );
  }

  private classOf(token: number): number {
    return this.analysis.words.class[this.analysis.tokens.word[token]];
  }
}
