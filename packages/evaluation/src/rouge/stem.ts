import { IRREGULAR_FORMS } from './word-lists.generated.js';

type Rules = readonly (readonly [suffix: string, replacement: string])[];

/** Longest suffix first, since only the longest that matches is tried. */
const rules = (list: string): Rules =>
  list
    .split(' ')
    .map((rule) => rule.split('>'))
    .map(([suffix, replacement = '']) => [suffix, replacement] as const)
    .sort(([a], [b]) => b.length - a.length);

const STEP_2 = rules(
  'ational>ate tional>tion enci>ence anci>ance izer>ize bli>ble alli>al entli>ent eli>e ' +
    'ousli>ous ization>ize ation>ate ator>ate alism>al iveness>ive fulness>ful ousness>ous ' +
    'aliti>al iviti>ive biliti>ble logi>log',
);
const STEP_3 = rules('icate>ic ative alize>al iciti>ic ical>ic ful ness');
const STEP_4 = rules('al ance ence er ic able ible ant ement ou ism ate iti ous ive ize');
const MENT = rules('ment');
const ENT = rules('ent');

/** Porter's m: how often a vowel is followed by a consonant. A y after a consonant is a vowel. */
function measure(stem: string): number {
  let count = 0;
  let afterVowel = false;
  for (let at = 0; at < stem.length; at++) {
    const vowel: boolean =
      'aeiou'.includes(stem[at]) || (stem[at] === 'y' && at > 0 && !afterVowel);
    if (afterVowel && !vowel) count++;
    afterVowel = vowel;
  }
  return count;
}

const hasVowel = (stem: string) => /[aeiou]|.y/.test(stem);
const isShortSyllable = (stem: string) => /^[^aeiou][^aeiouy]*[aeiouy][^aeiouwxy]$/.test(stem);

function replaceSuffix(word: string, candidates: Rules, leastMeasure: number): string {
  const rule = candidates.find(([suffix]) => word.endsWith(suffix));
  if (!rule) return word;
  const stem = word.slice(0, -rule[0].length);
  return measure(stem) >= leastMeasure ? stem + rule[1] : word;
}

function dropPlural(word: string): string {
  if (word.endsWith('sses') || word.endsWith('ies')) return word.slice(0, -2);
  return word.endsWith('s') && !word.endsWith('ss') ? word.slice(0, -1) : word;
}

function dropParticiple(word: string): string {
  if (word.endsWith('eed')) return measure(word.slice(0, -3)) > 0 ? word.slice(0, -1) : word;
  const stem = word.replace(/(?:ed|ing)$/, '');
  if (stem === word || !hasVowel(stem)) return word;
  if (/([^aeiouylsz])\1$/.test(stem)) return stem.slice(0, -1);
  return /(?:at|bl|iz)$/.test(stem) || isShortSyllable(stem) ? `${stem}e` : stem;
}

/** Porter removes one suffix in step 4. ROUGE's variant goes on to try -ment, then -ent or -ion. */
function dropDerivations(word: string): string {
  const stem = replaceSuffix(replaceSuffix(word, STEP_4, 2), MENT, 2);
  if (/[st]ion$/.test(stem) && measure(stem.slice(0, -3)) > 1) return stem.slice(0, -3);
  return replaceSuffix(stem, ENT, 2);
}

function dropFinalE(word: string): string {
  if (!word.endsWith('e')) return word;
  const stem = word.slice(0, -1);
  const size = measure(stem);
  return size > 1 || (size === 1 && !isShortSyllable(stem)) ? stem : word;
}

/** Porter (1980), "An algorithm for suffix stripping". */
function porter(word: string): string {
  let stem = dropParticiple(dropPlural(word));
  if (stem.endsWith('y') && hasVowel(stem.slice(0, -1))) stem = `${stem.slice(0, -1)}i`;
  stem = replaceSuffix(replaceSuffix(stem, STEP_2, 1), STEP_3, 1);
  stem = dropFinalE(dropDerivations(stem));
  return stem.endsWith('ll') && measure(stem) > 1 ? stem.slice(0, -1) : stem;
}

let bases: ReadonlyMap<string, string> | undefined;

/** The stem that ROUGE-1.5.5 gives a lower-case token under `-m`. */
export function rougeStem(token: string): string {
  if (token.length < 4) return token;
  bases ??= new Map(IRREGULAR_FORMS.split('\n').map((line) => line.split(' ') as [string, string]));
  return bases.get(token) ?? porter(token);
}
