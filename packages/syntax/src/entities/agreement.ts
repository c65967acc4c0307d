import { type Analysis, EntityType } from '@sumwright/core';

export interface Mention {
  readonly start: number;
  readonly end: number;
  /** An `EntityType`. */
  readonly type: number;
}

/** A full name that ends in a word counts as this many mentions of that word as a person. */
const FULL_NAME_VOTES = 3;

/**
 * Gives all mentions of one name the type that most of them have, since related documents use a name
 * in one sense. A surname alone follows the full name.
 */
export function agreeOnTypes({ tokens }: Analysis, mentions: readonly Mention[]): Mention[] {
  const nameOf = (start: number, end: number) => tokens.word.subarray(start, end).join();
  const votes = new Map<string, number[]>();
  const vote = (name: string, type: number, count: number) => {
    const tally = votes.get(name) ?? [0, 0, 0, 0];
    tally[type] += count;
    votes.set(name, tally);
    return tally;
  };
  const tallies = mentions.map(({ start, end, type }) => {
    const isFullName = type === EntityType.PERSON && end - start > 1;
    if (isFullName) vote(nameOf(end - 1, end), type, FULL_NAME_VOTES);
    return vote(nameOf(start, end), type, 1);
  });
  return mentions.map((mention, index) => {
    const most = Math.max(...tallies[index]);
    if (tallies[index][mention.type] === most) return mention;
    return { ...mention, type: tallies[index].indexOf(most) };
  });
}
