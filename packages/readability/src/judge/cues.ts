import type { Analysis } from '@sumwright/core';

/** English words by what they say about a sentence's ties to its surroundings. */
const WORDS = {
  /** At the start, it ties the sentence to the one before. */
  connective: `but however and also meanwhile still yet so instead moreover furthermore then later
    nevertheless nonetheless besides otherwise thus therefore hence consequently similarly likewise
    additionally indeed or nor plus finally again afterward afterwards subsequently separately
    elsewhere earlier previously regardless rather accordingly conversely anyway yes yeah well oh
    second third secondly thirdly lastly thereafter which because notably ultimately eventually
    interestingly importantly crucially unfortunately fortunately`,
  /** At the start, it stands for something said before. */
  pointer: `it its this that these those such both either neither another other others each here
    theirs same`,
  singular: 'he she him his her hers himself herself',
  plural: 'they them their',
  demonstrative: 'this these those such',
  /** In lower case inside a name. */
  particle: 'da de del der van von bin al el',
  /** "The move", "the remarks": it sums up something said before. */
  summing: `move moves decision announcement incident episode comment comments remark remarks
    statement statements proposal measure measures action actions step steps change changes
    development developments result results finding findings figure figures number numbers issue
    problem question answer reason idea latter former two three pair others other rest same
    difference news request offer letter order ruling case matter situation effort efforts
    discovery claim claims allegation allegations accusations charges warning comparison trend
    increase decline drop rise official officials source sources spokesman spokeswoman man woman men
    group company firm report study survey poll plan deal agreement bill meeting visit trip
    practice method approach strategy policy process timeline pushback exception`,
  /** "The agency", "the area": the reader has to know which. */
  generic: `institute agency organization organisation center centre board committee commission panel
    council department ministry association university hospital school program programme project
    area region city town village island province county district crowd advisory document
    newspaper magazine team state congressman congresswoman senator governor mayor judge
    lawmaker suspect victim victims survivor survivors race`,
  /** Behind a noun, it starts the words that say which one is meant. */
  specifier: 'of to by that from on for between against in with over at about who',
  time: `week weeks month months year years day days morning afternoon evening night weekend spring
    summer fall autumn winter season century decade time monday tuesday wednesday thursday friday
    saturday sunday january february march april may june july august september october november
    december`,
  saying: `said says say added adds told tells asked noted explained wrote continued replied
    answered recalled argued warned insisted declared`,
  /** Anywhere, it presumes that something else was said, but needs no particular sentence. */
  additive: 'also too however though latter meanwhile instead nevertheless similar therefore',
  /** Before a surname, it does not say who that is. */
  title: 'mr. mrs. ms. mr mrs ms',
  terminal: '. ! ? ... 。 ।',
  closer: `" ' ) ] » 」 』`,
} as const;

type CueName = keyof typeof WORDS;

/** One bit for each cue. */
export const Cue = Object.fromEntries(
  Object.keys(WORDS).map((name, bit) => [name, 1 << bit]),
) as Record<CueName, number>;

const CUES = new Map<string, number>();
for (const [name, words] of Object.entries(WORDS)) {
  for (const word of words.split(/\s+/))
    CUES.set(word, (CUES.get(word) ?? 0) | Cue[name as CueName]);
}

/** The cues of each word of a cluster. */
export function cuesOf({ words }: Analysis): Uint16Array {
  const cues = new Uint16Array(words.text.length);
  for (const [word, bits] of CUES) {
    const id = words.ids.get(word);
    if (id !== undefined) cues[id] = bits;
  }
  return cues;
}
