import {
  type Analysis,
  Candidate,
  type Keyword,
  PairIndex,
  Tag,
  unitsOf,
  WordClass,
} from '@sumwright/core/runtime';

const LONGEST = 4;
const NOUNS: readonly number[] = [Tag.NOUN, Tag.PROPN];
const MODIFIERS: readonly number[] = [...NOUNS, Tag.ADJ];

interface Phrase {
  /** Its first occurrence. */
  readonly sentence: number;
  readonly from: number;
  readonly to: number;
  count: number;
}

/**
 * The heaviest noun phrases, as written, no two with a stem in common. A word lends a phrase its
 * weight by how much of its use falls inside that phrase, so "Hun Sen" beats "Sen" when the two
 * words mostly stand together.
 */
export function topPhrases(analysis: Analysis, weights: Float64Array, top: number): Keyword[] {
  const { tokens, words } = analysis;
  const { counts } = unitsOf(analysis, 'word');
  const wordsOf = ({ from, to }: Phrase) =>
    [...new Set(tokens.word.subarray(from, to))].filter((word) => counts[word] > 0);
  const weightOf = (phrase: Phrase) =>
    wordsOf(phrase).reduce(
      (sum, word) => sum + weights[word] * Math.sqrt(phrase.count / counts[word]),
      0,
    );
  const ranked = findPhrases(analysis)
    .map((phrase) => ({ phrase, weight: weightOf(phrase) }))
    .sort((a, b) => b.weight - a.weight);

  const used = new Set<number>();
  const keywords: Keyword[] = [];
  for (const { phrase, weight } of ranked) {
    if (keywords.length === top) break;
    const stems = wordsOf(phrase).map((word) => words.stem[word]);
    if (stems.some((stem) => used.has(stem))) continue;
    for (const stem of stems) used.add(stem);
    const { text } = new Candidate(analysis, phrase.sentence, [[phrase.from, phrase.to]]);
    keywords.push({ word: text, weight });
  }
  return keywords;
}

/** Runs of content words that end in a noun; in text without tags, those that recur. */
function findPhrases({ tokens, words, sentences }: Analysis): Phrase[] {
  const tagged = tokens.tag.some((tag) => tag !== Tag.X);
  const isContent = (token: number) => words.class[tokens.word[token]] === WordClass.CONTENT;
  const canJoin = (token: number, tags: readonly number[]) =>
    isContent(token) && (!tagged || tags.includes(tokens.tag[token]));
  const isHyphen = (token: number) =>
    words.text[tokens.word[token]] === '-' &&
    tokens.end[token - 1] === tokens.start[token] &&
    tokens.end[token] === tokens.start[token + 1];

  // A sequence's id comes from the id of the sequence before its last word, and that word.
  const sequences = new PairIndex(tokens.count * LONGEST);
  const phrases = new Map<number, Phrase>();
  for (let sentence = 0; sentence < sentences.count; sentence++) {
    const end = sentences.firstToken[sentence + 1];
    for (let from = sentences.firstToken[sentence]; from < end; from++) {
      if (isHyphen(from - 1) || !isContent(from)) continue;
      let id = -1;
      for (let to = from; to < Math.min(end, from + LONGEST); to++) {
        if (!canJoin(to, MODIFIERS) && !isHyphen(to) && !isHyphen(to + 1)) break;
        id = sequences.add(id + 1, tokens.word[to]);
        if (!canJoin(to, NOUNS) || isHyphen(to + 1)) continue;
        const known = phrases.get(id);
        if (known) known.count++;
        else phrases.set(id, { sentence, from, to: to + 1, count: 1 });
      }
    }
  }
  return [...phrases.values()].filter(
    ({ from, to, count }) => tagged || count > 1 || to - from === 1,
  );
}
