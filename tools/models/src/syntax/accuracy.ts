import { EntityType, type Parse } from '@sumwright/core';
import { mean } from '@sumwright/numerics';
import type { Mention, NamedText, Treebank } from '@sumwright/syntax/fit';

/** Shares of all tokens, punctuation included. */
export function parseAccuracy({ heads, relations, tags }: Treebank, parse: Parse) {
  const share = (isRight: (token: number) => boolean) =>
    mean(heads.map((_, token) => Number(isRight(token))));
  const isAttached = (token: number) => parse.head[token] === heads[token];
  return {
    tags: share((token) => parse.tag[token] === tags[token]),
    unlabelled: share(isAttached),
    labelled: share((token) => isAttached(token) && parse.label[token] === relations[token]),
  };
}

/** A name is right when its type and both its ends are. Adjacent names of one type count as a miss. */
export function entityAccuracy({ analysis, names }: NamedText, types: Uint8Array) {
  const opensSentence = new Set(analysis.sentences.firstToken);
  const runs: Mention[] = [];
  for (let start = 0, end = 1; start < types.length; start = end++) {
    const type = types[start];
    while (types[end] === type && !opensSentence.has(end)) end++;
    if (type !== EntityType.NONE && type <= EntityType.LOCATION) runs.push({ start, end, type });
  }
  const [gold, guessed] = [names, runs].map(
    (mentions) => new Set(mentions.map(({ start, end, type }) => `${start} ${end} ${type}`)),
  );
  const hits = [...guessed].filter((mention) => gold.has(mention)).length;
  return {
    precision: hits / guessed.size,
    recall: hits / gold.size,
    f1: (2 * hits) / (guessed.size + gold.size),
  };
}
