import type { Cluster } from '@sumwright/core';
import { createRandom, type Random, randomInteger } from '@sumwright/numerics';

/** Real function words and verbs, so that the text is detected, tagged and parsed as English. */
const SENTENCES = [
  'NAME NAME VERB the NOUN of the NOUN in NAME on Monday, and the NOUN VERB a NOUN for NUMBER NOUNs.',
  'The NOUN VERB that NUMBER NOUNs from NAME had VERB the NOUN NOUN after a long NOUN with the NOUN.',
  'Officials in NAME VERB a new NOUN, which VERB the NOUN and the NOUN of more than NUMBER NOUNs last year.',
  '"We have VERB the NOUN, but the NOUN is not a NOUN," said NAME NAME, the head of the NAME NOUN.',
  "A NOUN by NAME's NOUN VERB the NOUNs, according to a NOUN that was VERB at the NOUN in NAME.",
  'It VERB the NOUN before the NOUN VERB its NOUNs.',
];
const VERBS =
  'announced approved blocked closed damaged delayed denied opened ordered rejected reported visited'.split(
    ' ',
  );
const SYLLABLES = [...'bdfgklmnprstvz'].flatMap((first) => [...'aeiou'].map((v) => first + v));
const VOCABULARY = 200_000;
const STORY_WORDS = 150;
/** About 4,000 characters, as a news article has. */
const ARTICLE = { paragraphs: 12, sentences: 3 };

/** A different word for each number. */
export function wordOf(number: number): string {
  const syllable = SYLLABLES[number % SYLLABLES.length];
  const rest = Math.floor(number / SYLLABLES.length);
  return rest === 0 ? `${syllable}n` : syllable + wordOf(rest - 1);
}

/** Zipf's law: rank r comes with a chance of about 1 / r. */
const rankBelow = (size: number, random: Random) => Math.floor(size ** random());

/** Ten articles that share a story's words, with four references. It depends on the seed alone. */
export function generatedCluster(seed: number): Cluster {
  const random = createRandom(seed);
  const pick = <Item>(items: readonly Item[]) => items[randomInteger(random, items.length)];
  const story = Array.from({ length: STORY_WORDS }, () => randomInteger(random, VOCABULARY));
  const noun = () =>
    wordOf(random() < 0.5 ? story[rankBelow(STORY_WORDS, random)] : rankBelow(VOCABULARY, random));
  const slots: Record<string, () => string> = {
    NOUN: noun,
    NAME: () => noun().replace(/^./, (letter) => letter.toUpperCase()),
    VERB: () => pick(VERBS),
    NUMBER: () => String(1 + rankBelow(1000, random)),
  };
  const sentence = () => pick(SENTENCES).replace(/[A-Z]{4,}/g, (slot) => slots[slot]());
  const paragraph = (length: number) => Array.from({ length }, sentence).join(' ');
  const article = () =>
    Array.from({ length: ARTICLE.paragraphs }, () => paragraph(ARTICLE.sentences)).join('\n\n');
  return {
    id: `story-${seed}`,
    documents: Array.from({ length: 10 }, (_, at) => ({ id: `${seed}-${at}`, text: article() })),
    references: Array.from({ length: 4 }, () => ({ text: paragraph(5) })),
  };
}
