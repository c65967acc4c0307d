import {
  type Analysis,
  type Lists,
  type Readability,
  Standing,
  stemIndexOf,
} from '@sumwright/core';

const NEVER = 2 ** 31 - 1;

/**
 * What some sentences give a reader, and whether another sentence needs more. The things given and
 * needed have one range of numbers: each stem, an opening, each sentence, and each document.
 */
export class Context {
  /** For each thing, the first sentence in the text that gives it. */
  private readonly givenAt: Int32Array;
  /** For each sentence added, the things that it changed, each with its earlier value. */
  private readonly changes: number[][] = [];
  private readonly stemsOf: Lists;
  private readonly documentOf: Int32Array;
  private readonly opening: number;
  private readonly firstDocument: number;
  /** One document is summarized in its own order, so there a thing has to be given earlier. */
  private readonly isInOrder: boolean;

  /** Sentences that stand as well as `enough` need nothing. */
  constructor(
    analysis: Analysis,
    private readonly readability: Readability,
    private readonly enough: number,
  ) {
    this.stemsOf = stemIndexOf(analysis).stemsOf;
    this.opening = analysis.stems.text.length;
    this.documentOf = analysis.sentences.document;
    this.firstDocument = this.opening + 1 + analysis.sentences.count;
    this.givenAt = new Int32Array(this.firstDocument + analysis.documents.length).fill(NEVER);
    this.isInOrder = analysis.documents.length === 1;
  }

  /** A thing that the sentence needs and has not been given, or -1. */
  lackOf(sentence: number): number {
    const { givenAt, opening } = this;
    const { standing, presumed, anchored } = this.readability;
    if (standing[sentence] <= this.enough) return -1;
    const limit = this.isInOrder ? sentence : NEVER;
    if (givenAt[opening] >= limit) return opening;
    if (standing[sentence] > Standing.CONTINUES) {
      if (sentence === 0 || givenAt[opening + sentence] === NEVER) return opening + sentence;
    }
    const document = this.firstDocument + this.documentOf[sentence];
    if (anchored[sentence] && givenAt[document] >= sentence) return document;
    for (let at = presumed.offsets[sentence]; at < presumed.offsets[sentence + 1]; at++) {
      if (givenAt[presumed.items[at]] >= limit) return presumed.items[at];
    }
    return -1;
  }

  add(sentence: number): void {
    const changes: number[] = [];
    const give = (thing: number) => {
      if (this.givenAt[thing] <= sentence) return;
      changes.push(thing, this.givenAt[thing]);
      this.givenAt[thing] = sentence;
    };
    const { offsets, items } = this.stemsOf;
    for (let at = offsets[sentence]; at < offsets[sentence + 1]; at++) give(items[at]);
    if (this.readability.standing[sentence] <= this.enough) give(this.opening);
    give(this.opening + 1 + sentence);
    give(this.firstDocument + this.documentOf[sentence]);
    this.changes.push(changes);
  }

  /** What the last sentence added gave for the first time, or earlier than before. */
  get latest(): number[] {
    return (this.changes.at(-1) ?? []).filter((_, at) => at % 2 === 0);
  }

  takeBack(): void {
    const changes = this.changes.pop() ?? [];
    for (let at = 0; at < changes.length; at += 2) this.givenAt[changes[at]] = changes[at + 1];
  }
}
