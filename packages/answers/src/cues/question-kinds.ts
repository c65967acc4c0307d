/** What an English question asks for, and the words that such an answer tends to have. */
import type { Analysis } from '@sumwright/core';

// prettier-ignore
export const SIGNS = [
  'number', 'date', 'period', 'money', 'name', 'place', 'reason', 'means', 'ruling', 'naming',
] as const;
export type Sign = (typeof SIGNS)[number];
export const bitOf = (sign: Sign) => 1 << SIGNS.indexOf(sign);

const SIGN_WORDS: Partial<Record<Sign, string>> = {
  number: `one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen
    sixteen eighteen twenty thirty forty fifty sixty ninety hundred thousand million billion dozen half
    hundreds thousands millions percent % twice once`,
  date: `january february march april june july august september october november december monday
    tuesday wednesday thursday friday saturday sunday century bc bce tomorrow yesterday tonight`,
  period: `ms milliseconds seconds minute minutes hour hours day days week weeks month months year years
    decades daily weekly monthly quarterly annually annual yearly age aged immediately until`,
  money: '$ € £ ¥ usd eur dollar dollars euro euros pounds cents free fee fees',
  reason:
    'because due since reason cause caused result resulted led so therefore order avoid prevent',
  means: 'by using use via through set call pass run option',
  ruling:
    "not no never n't cannot may must can only unless shall allowed prohibited required without",
  naming: 'called named known termed referred means refers defined',
};

const SIGNS_OF_WORD = new Map<string, number>();
for (const sign of SIGNS) {
  for (const word of SIGN_WORDS[sign]?.split(/\s+/) ?? []) {
    SIGNS_OF_WORD.set(word, (SIGNS_OF_WORD.get(word) ?? 0) | bitOf(sign));
  }
}
const YEAR = /^(?:1\d|20)\d\d(?:s|\W\d+)?$/;
const [NUMBER, DATE] = [bitOf('number'), bitOf('date')];

/** The signs that a word in small letters gives by itself, as bits. */
export function signsOf(word: string): number {
  if (word[0] >= '0' && word[0] <= '9') return YEAR.test(word) ? DATE : NUMBER;
  return SIGNS_OF_WORD.get(word) ?? 0;
}

/** The first that fits is the question's kind. */
const KINDS: readonly (readonly [RegExp, Sign])[] = [
  [/\bhow (?:long|often|soon|old|quickly|fast|many (?:days|weeks|months|years|hours))\b/, 'period'],
  [/\bhow much .*\b(?:cost|pay|paid|money|charge|worth|spen[dt])|\b(?:price|budget)\b/, 'money'],
  [
    /\bhow (?:many|much|big|large|far|tall|high|deep|wide)\b|\b(?:percent|population|number of|what share)/,
    'number',
  ],
  [
    /^(?:\w+ )?when\b|\b(?:what|which) (?:year|date|day|month|century|decade|time)\b|\bwhen \?/,
    'date',
  ],
  [/^(?:\w+ )?who(?:m|se)?\b|\bwhom? \?/, 'name'],
  [/^where\b|\bwhere \?|\b(?:what|which) (?:city|country|state|county|town|region)\b/, 'place'],
  [/\bwhy\b|\b(?:reason|purpose|caused?)\b/, 'reason'],
  [/^how\b/, 'means'],
  [/^(?:is|are|was|were|do|does|did|can|could|may|will|am|must|should|has|have)\b/, 'ruling'],
  [/\b(?:name|called|term|mean|meaning|definition|stand for)\b/, 'naming'],
];

export const wordsOf = ({ tokens, words }: Analysis): string[] =>
  Array.from(tokens.word, (word) => words.text[word]);

/** A question is asked at its start, and a longer text would make the patterns slow. */
const MOST_WORDS = 60;

/** The sign that an answer should have, if the question says. */
export function wantedSign(query: Analysis): Sign | undefined {
  const text = wordsOf(query).slice(0, MOST_WORDS).join(' ');
  return KINDS.find(([pattern]) => pattern.test(text))?.[1];
}
