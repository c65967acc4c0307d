import type { Span } from '@sumwright/core';
import { defineCutter } from './cutter.js';
import type { ParsedSentence } from './parsed-sentence.js';
import { ANAPHORS, QUALIFIERS, wordSet } from './qualifiers.js';

const DAY = '(?: (?:on )?(?:(?:mon|tues|wednes|thurs|fri|satur|sun|yester|to)day))?';
/** Those whose job is to keep the record, and who are not named. */
const KEEPERS =
  '(?:the )?(?:(?:local|city|county|airport|airline|hospital|health|fire|emergency|rescue|relief|weather) )?' +
  '(?:officials|authorities|police|forecasters|meteorologists|organi[sz]ers|(?:national )?weather service)';
const ATTRIBUTION = new RegExp(
  `^(?:${KEEPERS} (?:said|say|reported)${DAY}(?: that)?|according to ${KEEPERS})$`,
);
/** An attribution has one of these, which are quicker to look for. */
const SOURCES = wordSet(
  'officials authorities police forecasters meteorologists organisers organizers weather',
);
const LONGEST_ATTRIBUTION = 8;

/** Events that anyone could check, and for which nobody is blamed. */
const PLAIN_EVENTS = wordSet(`arrived landed departed returned opened reopened closed began started
  ended resumed met signed rose fell dropped reached moved weakened strengthened occurred happened
  erupted collapsed crashed derailed sank flooded evacuated rescued recovered treated hospitalized
  taken released injured died canceled cancelled delayed postponed suspended restored remained
  perished listed drowned`);

/** Whatever these do is a plain event. */
const FORCES = wordSet(`flood floods flooding storm storms hurricane typhoon cyclone tornado twister
  quake earthquake aftershock aftershocks wind winds rain rains snow lightning landslide avalanche`);

const BLAME = wordSet(`because by attack attacks attacked attacker bomb bombs
  bombing shot shooting gunman gunmen fire fired killed killing killer murder murdered suspect suspects
  arrest arrested custody rebel rebels militants guerrillas terrorist terrorists troops soldiers forces
  army military officer officers police stolen illegal illegally drunk drugs fraud abuse assault
  beaten stabbed stabbing clash clashes fighting hostage hostages will must "`);

export const attributions = defineCutter({
  name: 'attributions',
  description: 'Removes "officials said" from the report of a plain event.',
  optional: false,
  versions: () => (sentence) => {
    const { first, last } = sentence;
    if (sentence.word(last) !== '.' || !sentence.holds(SOURCES)) return [];
    const isAttribution = (range: Span) =>
      ATTRIBUTION.test(
        sentence
          .tokens(range)
          .map((token) => sentence.word(token))
          .join(' '),
      );
    const comma = sentence.find(',').at(-1);
    if (comma !== undefined && isAttribution([comma + 1, last])) {
      return isPlainEvent(sentence, [first, comma]) ? [[sentence.tailFrom(comma)]] : [];
    }
    const start = sentence
      .tokens([first + 2, Math.min(last, first + LONGEST_ATTRIBUTION)])
      .findLast((token) => isAttribution([first, token]));
    return start !== undefined && isPlainEvent(sentence, [start, last]) ? [[[first, start]]] : [];
  },
});

function isPlainEvent(sentence: ParsedSentence, range: Span): boolean {
  if ([QUALIFIERS, ANAPHORS, BLAME].some((words) => sentence.holds(words, range))) return false;
  const tops = sentence.tops(range);
  const verbs = sentence.tokens(range).filter((token) => /^VB[DPN]?$/.test(sentence.tag(token)));
  if (tops.length !== 1 || !sentence.isStatement(tops[0], range)) return false;
  const subject = sentence.dependent(tops[0], 'nsubj') ?? tops[0];
  return (
    FORCES.has(sentence.word(subject)) ||
    [...tops, ...verbs].every((verb) => PLAIN_EVENTS.has(sentence.word(verb)))
  );
}
