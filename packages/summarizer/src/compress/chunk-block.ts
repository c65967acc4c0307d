/** A stretch of a chunk, as it is written. */
export interface ChunkBlock {
  /** Only prose is cut into sentences. The others are kept whole or not at all. */
  readonly kind: 'prose' | 'heading' | 'code' | 'row' | 'setting';
  readonly start: number;
  readonly end: number;
  /** Where its words lie, without the marks of a heading, a list or a fence. */
  readonly content: readonly [start: number, end: number];
  readonly level?: number;
  /** It is the head of a table. */
  readonly isHead?: boolean;
  /** It is part of a list. */
  readonly isItem?: boolean;
  readonly speaker?: string;
}
