import { tableOf, wordSet } from './cues.js';
import { isNumberWord, startsWithDigit } from './numbers.js';

/** Reports count people by what befell them, in many words for each fate. */
export const FATES = tableOf([
  ['dead', 'kill kills killed killing dead died die dies death deaths fatalities lives bodies'],
  ['dead', 'perished drowned slain'],
  ['injured', 'injure injures injured injuring injuries wounded wounding wounds hurt'],
  ['missing', 'missing unaccounted disappeared'],
  ['displaced', 'homeless displaced displacing evacuated evacuating evacuees fled flee'],
  ['arrested', 'arrested arresting arrests detained detaining'],
  ['infected', 'infected infecting infections sickened sickening ill sick illnesses'],
]);

const TOLLS = new Set(FATES.values());
export const isToll = (unit: string) => TOLLS.has(unit);

const CLAUSE_ENDS = wordSet(', ; : . ( ) " — -- _ and but or when after as while that which who');
const HEDGES = wordSet(
  'at least more than about around nearly almost some an a estimated up to over as many roughly ' +
    'approximately another of the total so far now',
);
const PEOPLE = wordSet('people persons');
const PREPOSITIONS = wordSet('in on by from across with after at for since as');
const COUNTS = wordSet('toll number count');

/** How far, in tokens, the fate may stand behind the number, and "toll" before it. */
const REACH = { after: 7, toll: 22 };

const isNumber = (word = '') => startsWithDigit(word) || isNumberWord(word);

/** "12 people were killed", but not "two bombs killed 12". */
function fateAfter(words: readonly string[], end: number): string | undefined {
  for (let at = end; at < Math.min(end + REACH.after, words.length); at++) {
    const word = words[at];
    const isPassive = word === 'as' && FATES.has(words[at + 1]);
    if ((CLAUSE_ENDS.has(word) && !isPassive) || isNumber(word) || word === 'the') break;
    if (word === 'their' && words[at + 1] === 'homes') return 'displaced';
    const fate = FATES.get(word);
    if (!fate) continue;
    let object = at + 1;
    while (HEDGES.has(words[object])) object++;
    const takesObject = isNumber(words[object]) && /^(?:kill|injur|wound)/.test(word);
    return takesObject || /(?<!miss)ing$/.test(word) ? undefined : fate;
  }
  return undefined;
}

/** "killing at least 12", "the deaths of 12". */
function fateBefore(words: readonly string[], start: number): string | undefined {
  let at = start - 1;
  while (HEDGES.has(words[at])) at--;
  return words[at] === 'died' ? undefined : FATES.get(words[at]);
}

/** "The toll from the storm rose to 12", "the number of injured is 40". */
function fateOfCount(words: readonly string[], start: number, end: number): string | undefined {
  const next = words[end] ?? '.';
  if (!CLAUSE_ENDS.has(next) && !PEOPLE.has(next) && !PREPOSITIONS.has(next)) {
    if (!/day$|^(?:late|early|overnight|so)$/.test(next)) return undefined;
  }
  if (words[start - 1] === 'from' || words[start - 1] === 'by') return undefined;
  for (let at = start - 1; at >= Math.max(start - REACH.toll, 0); at--) {
    if (words[at] === 'including' || words[at] === 'with') break;
    if (!COUNTS.has(words[at])) continue;
    const near = [words[at - 1], ...words.slice(at + 1, Math.min(at + 5, start))];
    const named = near.map((word) => FATES.get(word)).find((fate) => fate);
    return named ?? (words[at] === 'toll' ? 'dead' : undefined);
  }
  return undefined;
}

/** What befell the people whom the number from `start` up to `end` counts, if it counts any. */
export const fateOf = (words: readonly string[], start: number, end: number): string | undefined =>
  fateAfter(words, end) ?? fateBefore(words, start) ?? fateOfCount(words, start, end);
