import type { Parse } from '@sumwright/core';
import { mean } from '@sumwright/numerics';
import { mentionsOf, type NamedText, type Treebank } from '@sumwright/syntax/fit';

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
export function entityAccuracy({ analysis, tags }: NamedText, types: Uint8Array) {
  const opensSentence = new Set(analysis.sentences.firstToken);
  const guessedTags = types.map((type, token) => {
    if (type === 0 || type > 3) return 0;
    return 2 * type - Number(types[token - 1] !== type || opensSentence.has(token));
  });
  const [gold, guessed] = [tags, guessedTags].map(
    (sequence) => new Set(mentionsOf(sequence).map((mention) => JSON.stringify(mention))),
  );
  const hits = [...guessed].filter((mention) => gold.has(mention)).length;
  return {
    precision: hits / guessed.size,
    recall: hits / gold.size,
    f1: (2 * hits) / (guessed.size + gold.size),
  };
}
