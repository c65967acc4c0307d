/** What a tagger can tell about the words on either side of a doubtful stop. */
export interface Grammar {
  /** Whether it has a verb that could be a sentence's own. */
  hasVerb(text: string): boolean;
  /** Whether it starts with a subject and its verb. */
  opensClause(text: string): boolean;
  /** Whether a word with a capital is more often a common word than a name. */
  isCommon(word: string): boolean;
}

/** What must be known about a language to find its sentences. Words are in lower case. */
export interface Conventions {
  /** Abbreviations that stand before a name, and so never end a sentence: `Mr.` */
  readonly titles: ReadonlySet<string>;
  /** Abbreviations that may end a sentence: `Inc.` */
  readonly abbreviations: ReadonlySet<string>;
  /** The user's abbreviations, as written, which end a sentence only before one of the `starters`. */
  readonly added?: ReadonlySet<string>;
  /** Words that are abbreviations only before a number: `No. 5` */
  readonly numbered: ReadonlySet<string>;
  /** Words whose capital can only mean that a sentence starts. */
  readonly starters: ReadonlySet<string>;
  /** Words that leave a line unfinished. */
  readonly connectives: ReadonlySet<string>;
  /** Ordinals are written with a full stop: `3. Oktober` */
  readonly dottedOrdinals: boolean;
  readonly grammar?: Grammar;
  /** Rewrites a text's stops as those that the general rules know, and keeps every offset. */
  readonly withUsualStops?: (text: string) => string;
}

export const wordSet = (words: string): Set<string> => new Set(words.match(/\S+/g));

export const ENGLISH: Conventions = {
  titles: wordSet(`mr mrs ms messrs mme mlle dr drs prof gov govs sen sens rep reps gen lt col maj
    capt cmdr cdr adm sgt cpl pvt pfc spc brig rev fr msgr hon pres supt det insp atty amb mt
    e.g i.e eg ie cf viz vs v p.s`),
  abbreviations: wordSet(`inc corp co cos ltd bros plc pty llp jr sr esq st ste ave blvd rd ft dept
    univ assn assoc govt intl natl asst mfg approx etc al ph.d sq lb lbs oz yd mi hr hrs pct tbsp
    tsp jan feb apr aug sep sept oct nov dec tue tues thu thur thurs fri ala ariz calif colo conn
    fla ga ind kan kans ky la md mich minn mo mont neb nev okla pa tenn tex va vt w.va wis wisc wyo
    Ark Del Ill Mass Miss Ore Wash`),
  numbered:
    wordSet(`no nos n° nº fig figs eq eqs vol vols p pp ch chap sec sect art para ref refs tab
    ext tel est ca c rs op pt ver min max avg prop mar jun jul mon wed sat sun apt`),
  starters: wordSet(`a an the this that these those there here i he she it we they you his her its
    our their my your but and or yet so if when while where what why how who which although though
    because since after before as at by for from in on of to with without under among despite
    during until unless once however meanwhile moreover instead still then now also both each
    every some many most such several other others another all no not none neither nor nobody
    nothing everyone even only thus later earlier today yesterday last is are was were did does
    mr mrs ms according asked about please`),
  connectives: wordSet(`a an the of to in on at by for from with and or but nor as than that
    into onto between against his its our their my your whose is are was were said told`),
  dottedOrdinals: false,
};
