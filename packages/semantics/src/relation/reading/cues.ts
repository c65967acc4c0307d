/** The closed classes of words that the relation's features are read from. */

export const Cue = {
  NONE: 0,
  /** Negates the next few words. */
  NEGATION: 1,
  /** Says that a statement is untrue. */
  DENIAL: 2,
  FUTURE: 3,
  POSSIBILITY: 4,
  /** Says that things stood otherwise before. */
  REVISION: 5,
  /** Names a source, which adds no news. */
  ATTRIBUTION: 6,
  /** Places the sentence before the story. */
  HISTORY: 7,
  /** Someone speaks for themselves. */
  PERSONAL: 8,
  /** Picks one of several like things. */
  ORDINAL: 9,
} as const;

type Cues = ReadonlyMap<string, number>;

export const wordSet = (words: string) => new Set(words.split(' '));

/** Maps each word of a list to the value that the list goes with. */
export const tableOf = <Value>(lists: readonly (readonly [Value, string])[]) =>
  new Map(
    lists.flatMap(([value, words]) => words.split(' ').map((word) => [word, value] as const)),
  );

const ENGLISH: Cues = tableOf([
  [Cue.NEGATION, "not n't nt no never cannot neither nor nobody none nothing without unable"],
  [Cue.NEGATION, 'refuse refuses refused refusing fails failed'],
  [Cue.DENIAL, 'deny denies denied denying denial false falsely untrue unfounded baseless hoax'],
  [Cue.DENIAL, 'retract retracts retracted retraction refuted refutes disputed debunked nonsense'],
  [Cue.DENIAL, 'incorrect incorrectly wrongly mistakenly erroneous erroneously fabricated'],
  [Cue.FUTURE, "will wo 'll shall plans planning expected expects scheduled due intends"],
  [Cue.POSSIBILITY, 'may might could possibly reportedly feared considering likely if whether'],
  [
    Cue.REVISION,
    'again now longer instead revised corrected lowered downward earlier previously initially',
  ],
  [Cue.ATTRIBUTION, 'said says say told according reported announced added stated officials'],
  [Cue.ATTRIBUTION, 'spokesman spokeswoman spokesperson statement authorities confirmed'],
  [Cue.HISTORY, 'ago previous history decade decades century annually average'],
  [Cue.ORDINAL, 'first second third fourth fifth north south east west'],
  [Cue.PERSONAL, 'i me my we our you your'],
]);

/** Of other languages, only the negations are known. */
const NEGATIONS: Readonly<Record<string, string>> = {
  cs: 'ne nikdy není nebude nebyl nebyla nebylo žádný žádná žádné',
  da: 'ikke ingen intet aldrig',
  de: 'nicht kein keine keinen keinem keiner keines nie niemals niemand nichts',
  el: 'δεν μην όχι ποτέ',
  es: 'no nunca jamás ningún ninguna ninguno nadie ni',
  fi: 'ei eivät en emme',
  fr: 'ne pas jamais aucun aucune',
  hu: 'nem sem soha nincs',
  id: 'tidak bukan tak belum',
  it: 'non mai nessun nessuna nessuno',
  ja: 'ない なかっ ません',
  nb: 'ikke ingen aldri',
  nl: 'niet geen nooit niemand',
  no: 'ikke ingen aldri',
  pl: 'nie nigdy żaden żadna żadne',
  pt: 'não nunca nenhum nenhuma ninguém nem',
  ro: 'nu niciodată niciun nicio',
  ru: 'не нет никогда ни',
  sv: 'inte ej ingen inget inga aldrig',
  tr: 'değil yok asla',
  uk: 'не ні немає ніколи',
  zh: '不 没 没有 未 不会 不是 并未',
};

export function cuesOf(language: string): Cues {
  if (language === 'en') return ENGLISH;
  return tableOf(Object.hasOwn(NEGATIONS, language) ? [[Cue.NEGATION, NEGATIONS[language]]] : []);
}
