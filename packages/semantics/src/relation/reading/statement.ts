import { type Analysis, type Embedding, WordClass } from '@sumwright/core';
import { Cue } from './cues.js';
import { type Figure, figureAt } from './figures.js';
import { looksLikeVerb } from './verbs.js';
import { type Knowledge, Vocabulary, type Word } from './vocabulary.js';

/** A content word, or a word that names a state, where it first stands in a sentence. */
export interface Term {
  readonly word: Word;
  /** Among the sentence's tokens. */
  readonly place: number;
  readonly states: readonly number[];
  readonly isName: boolean;
  readonly isVerb: boolean;
  /** 1 for the word right after a negation, and less for the next few. */
  readonly negated: number;
  /** It follows "will", "may" or the like. */
  readonly isUnreal: boolean;
}

/** A sentence, as the relation reads it. */
export interface Statement {
  readonly sentence: number;
  readonly terms: readonly Term[];
  /** Of its terms. */
  readonly weight: number;
  readonly figures: readonly Figure[];
  /** The stems of all its words, in order. */
  readonly stems: readonly number[];
  /** Bit n is set if it has a word with `Cue` n. */
  readonly cues: number;
  readonly embedding: Embedding | undefined;
}

export const hasCue = ({ cues }: Statement, cue: number) => (cues >> cue) & 1;

/** Comparing two sentences is quadratic in their terms and figures, so only this many are read. */
const MOST_TERMS = 64;
const MOST_FIGURES = 24;
/** From this weight, a sentence's first word is taken for a name. */
const RARE = 0.85;
/** How many terms a negation or a "will" reaches, unless the clause ends first. */
const SCOPE = 4;
const CLAUSE_ENDS = new Set([',', ';', ':', '—', '--', 'but', 'because', 'after', 'although']);
const LONG_TIMES = new Set(['year', 'season', 'spring', 'summer', 'autumn', 'fall', 'winter']);
const PARTICLES = new Set([
  'off',
  'out',
  'ahead',
  'down',
  'up',
  'back',
  'on',
  'large',
  'place',
  'over',
  'in',
  'service',
  'order',
  'control',
]);

/** Gives the statement of each sentence of the cluster, or of a text that is compared with it. */
export function statementReader(text: Analysis, cluster: Analysis, knowledge?: Knowledge) {
  const vocabulary = new Vocabulary(text, cluster, knowledge);
  const embedding = knowledge?.embed(text);
  const known = new Array<Statement | undefined>(text.sentences.count);
  return (sentence: number): Statement =>
    (known[sentence] ??= read(text, sentence, vocabulary, embedding));
}

/** Two sentences of one text, read as one. */
export function joined(one: Statement, other: Statement): Statement {
  const shift = Math.max(
    0,
    ...one.terms.map(({ place }) => place),
    ...one.figures.map(({ end }) => end),
  );
  const added = other.terms
    .filter(({ word }) => !one.terms.some((term) => term.word.stem === word.stem))
    .map((term) => ({ ...term, place: term.place + shift }));
  const figures = other.figures.map((figure) => ({
    ...figure,
    start: figure.start + shift,
    end: figure.end + shift,
  }));
  return {
    ...one,
    terms: [...one.terms, ...added],
    weight: added.reduce((weight, { word }) => weight + word.weight, one.weight),
    figures: [...one.figures, ...figures],
    stems: [...one.stems, ...other.stems],
    cues: one.cues | other.cues,
  };
}

function read(
  { sentences, tokens, forms }: Analysis,
  sentence: number,
  vocabulary: Vocabulary,
  embedding: Embedding | undefined,
): Statement {
  const first = sentences.firstToken[sentence];
  const words: Word[] = [];
  for (let token = first; token < sentences.firstToken[sentence + 1]; token++) {
    words.push(vocabulary.at(tokens.word[token]));
  }
  const texts = words.map(({ text }) => text);
  const isCapitalizedAt = (place: number) =>
    place < words.length && forms.capitalized[tokens.form[first + place]] === 1;
  const terms: Term[] = [];
  const figures: Figure[] = [];
  const stems: number[] = [];
  let [weight, cues, negated, unreal, figureEnd] = [0, 0, 0, 0, 0];
  for (let place = 0; place < words.length; place++) {
    const word = words[place];
    const next = texts[place + 1];
    if ((negated > 0 || unreal > 0) && CLAUSE_ENDS.has(word.text)) negated = unreal = 0;
    if (word.kind === WordClass.PUNCTUATION) continue;
    stems.push(word.stem);
    const isCapitalized = isCapitalizedAt(place);
    if (word.startsFigure && place >= figureEnd && figures.length < MOST_FIGURES) {
      const figure = figureAt(texts, place, { isEnglish: vocabulary.isEnglish, isCapitalized });
      if (figure) figures.push(figure);
      figureEnd = figure?.end ?? 0;
    }
    if (place < figureEnd) continue;
    if (word.text === 'last' && LONG_TIMES.has(next)) cues |= 1 << Cue.HISTORY;
    if (word.cue !== Cue.NONE && !(word.text === 'not' && (next === 'only' || next === 'just'))) {
      cues |= 1 << word.cue;
      if (word.cue === Cue.NEGATION) negated = SCOPE;
      if (word.cue === Cue.FUTURE || word.cue === Cue.POSSIBILITY) unreal = SCOPE;
      if (word.cue <= Cue.POSSIBILITY && word.states.length === 0) continue;
    }
    const ofPhrase = PARTICLES.has(next) ? vocabulary.statesOf(word.id, next) : undefined;
    const states = ofPhrase?.length ? ofPhrase : word.states;
    const isLetter = isCapitalized && place > 0 && word.text.length === 1 && word.text !== 'i';
    const tells = states.length > 0 || word.cue === Cue.ORDINAL || isLetter;
    if (word.kind !== WordClass.CONTENT && !tells) continue;
    if (terms.length < MOST_TERMS && !terms.some((term) => term.word.stem === word.stem)) {
      const isName =
        vocabulary.marksNames &&
        isCapitalized &&
        (place > 0 || word.weight >= RARE || isCapitalizedAt(1));
      const mayBeVerb = vocabulary.isEnglish && !isName && word.kind === WordClass.CONTENT;
      terms.push({
        word,
        place,
        states,
        isName,
        isVerb:
          mayBeVerb && word.cue !== Cue.ATTRIBUTION && looksLikeVerb(word.text, texts[place - 1]),
        negated: word.cue === Cue.NEGATION ? 0 : negated / SCOPE,
        isUnreal: unreal > 0,
      });
      weight += word.weight;
    }
    if (word.kind !== WordClass.CONTENT || word.cue === Cue.NEGATION) continue;
    negated = Math.max(negated - 1, 0);
    unreal = Math.max(unreal - 1, 0);
  }
  return { sentence, terms, weight, figures, stems, cues, embedding };
}
