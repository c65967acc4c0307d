import type { Analysis, Parse, Span } from '@sumwright/core';

const FINITE_TAGS = new Set(['VBD', 'VBP', 'AUX']);

/** One sentence's labelled tree. Tokens go by their index in the analysis. */
export class ParsedSentence {
  readonly first: number;
  readonly last: number;
  private trees?: Parse;

  constructor(
    private readonly analysis: Analysis,
    private readonly whole: Parse,
    readonly index: number,
  ) {
    this.first = analysis.sentences.firstToken[index];
    this.last = analysis.sentences.firstToken[index + 1] - 1;
  }

  /** Most sentences are passed over for their words alone, and so are never parsed. */
  private get parse(): Parse {
    return (this.trees ??= this.whole.ofSentence?.(this.index) ?? this.whole);
  }

  get root(): number {
    return this.parse.head.indexOf(-1, this.first);
  }

  private has(token: number): boolean {
    return token >= this.first && token <= this.last;
  }

  /** In lower case; empty outside the sentence. */
  word(token: number): string {
    const { words, tokens } = this.analysis;
    return this.has(token) ? words.text[tokens.word[token]] : '';
  }

  tag(token: number): string {
    return this.has(token) ? this.parse.tags[this.parse.tag[token]] : '';
  }

  relation(token: number): string {
    return this.has(token) ? this.parse.labels[this.parse.label[token]] : '';
  }

  head(token: number): number {
    return this.parse.head[token];
  }

  isCapitalized(token: number): boolean {
    return this.analysis.forms.capitalized[this.analysis.tokens.form[token]] === 1;
  }

  isFinite(token: number): boolean {
    return FINITE_TAGS.has(this.tag(token));
  }

  tokens([from, to]: Span = [this.first, this.last + 1]): number[] {
    const tokens: number[] = [];
    for (let token = from; token < to; token++) tokens.push(token);
    return tokens;
  }

  /** The tokens, within a range or anywhere, that are this word. */
  find(word: string, range?: Span): number[] {
    return this.tokens(range).filter((token) => this.word(token) === word);
  }

  holds(words: ReadonlySet<string>, range?: Span): boolean {
    return this.tokens(range).some((token) => words.has(this.word(token)));
  }

  dependent(head: number, ...relations: string[]): number | undefined {
    return this.tokens().find(
      (token) => this.head(token) === head && relations.includes(this.relation(token)),
    );
  }

  /** The words of a range whose heads lie outside it. A phrase has just one. */
  tops([from, to]: Span): number[] {
    return this.tokens([from, to]).filter(
      (token) =>
        this.relation(token) !== 'punct' && (this.head(token) < from || this.head(token) >= to),
    );
  }

  /** Whether no word outside the range depends on one inside. */
  isDetachable([from, to]: Span): boolean {
    const isInside = (token: number) => token >= from && token < to;
    return this.tokens().every(
      (token) => isInside(token) || !isInside(this.head(token)) || this.relation(token) === 'punct',
    );
  }

  /** Whether `head` leads a clause that could stand alone, with its subject and tense in the range. */
  isStatement(head: number, [from, to]: Span): boolean {
    const isInside = (token?: number): token is number =>
      token !== undefined && token >= from && token < to;
    const tensed = this.dependent(head, 'aux', 'cop') ?? head;
    const subject = this.dependent(head, 'nsubj', 'expl');
    return (
      isInside(head) &&
      isInside(subject) &&
      isInside(tensed) &&
      subject < tensed &&
      this.isFinite(tensed) &&
      this.dependent(head, 'mark') === undefined
    );
  }

  /** From a token to the end, sparing the full stop unless an abbreviation already supplies one. */
  tailFrom(token: number): Span {
    return [token, this.word(token - 1).endsWith('.') ? this.last + 1 : this.last];
  }
}
