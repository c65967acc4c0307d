/**
 * All that we know of the insides of wink-nlp 2.4.0 and wink-eng-lite-web-model 1.8.1, which are
 * pinned for that reason.
 *
 * `readDoc` adds each new word to its lexicon, which then changes how later text is split and grows
 * without bound. So we call its tokenizer and its automata ourselves, and never add to the lexicon:
 * what wink would store about a new word travels in the token.
 */
import { EntityType, findString, stringAt, Tag } from '@sumwright/core/runtime';
import featureModule from 'wink-eng-lite-web-model/dist/feature.js';
import entityModel from 'wink-eng-lite-web-model/dist/load-ner-model.js';
import tagModel from 'wink-eng-lite-web-model/dist/load-pos-model.js';
import entityTransformers from 'wink-eng-lite-web-model/dist/ner-transformers.js';
import automatonModule from 'wink-nlp/src/automaton.js';
import cacheModule from 'wink-nlp/src/cache.js';
import compileModule from 'wink-nlp/src/compile-trex.js';
import tokenizerModule from 'wink-nlp/src/tokenizer.js';
import { indexedCore } from '#wink-core';
import type { IndexedCore, Pattern } from './indexed-core.js';

/** A token as wink knows it. It depends on nothing but the string that was split. */
export interface Lexeme {
  readonly value: string;
  /** The lexicon's id of its normal form, or `UNKNOWN`. */
  readonly normal: number;
  /** Its likeliest tag, as wink numbers them. */
  readonly pos: number;
  /** The parts of a contraction keep their tags in any context. */
  readonly fixed: boolean;
  /** What the tagger's automata read in place of the tag, or 0. */
  readonly hint: number;
  /** What the entity finder's first automaton reads. */
  readonly symbol: number;
}

type Match = [first: number, last: number, name: string];

interface Lexicon {
  /** One id; or, for each part of a contraction, its id, a pointer to its normal, a lemma and a tag. */
  lookup(text: string): number[] | null;
  value(id: number): string;
  normal(id: number): number;
  mappedSpelling(id: number): number;
  posOf(id: number): number;
  isMemberPOS(id: number, pos: number): boolean;
  property(id: number, name: string): number;
}

interface Automaton {
  importJSON(json: string): void;
  setPatternSwap(matches: Match[] | null): void;
  recognize(symbols: number[]): Match[];
}

interface Receiver {
  _addToken(text: string, category: number): void;
  _addTokenIfInCache(text: string): number;
  isLexeme(text: string): unknown;
}

type Tokenizer = (receiver: Receiver, text: string) => void;
type Transformer = (id: number, lexicon: object) => number;

type AutomataModel = () => { machines: string[] };

const features = featureModule as (config: unknown) => {
  pos(word: string, category: number, lexicon: object): number;
};
const createLexicon = cacheModule as (core: object, features: unknown) => Lexicon;
const createAutomaton = automatonModule as (lexicon: Lexicon, ignored?: string) => Automaton;
const compilePatterns = compileModule as (patterns: unknown) => unknown;
const createTokenizer = tokenizerModule as (
  patterns: unknown,
  categories: unknown,
  preserve: unknown,
) => Tokenizer;

const UNKNOWN = 0;
const NOUN = 8;
const HINT_BASE = 1_080_000;
const FOUND = 99;

/** wink wants a list of 87,000 words and an object with a key for each, which are slow to fill. */
function asWinkReads(indexed: IndexedCore) {
  const { lexeme: words, posClusters } = indexed.features;
  const idOf = (_: object, word: string) => {
    const id = findString(words, word);
    return id < 0 ? undefined : id;
  };
  const lexeme = {
    list: new Proxy({}, { get: (_, id) => stringAt(words, Number(id)) }),
    hash: new Proxy({}, { get: idOf }),
    intrinsicSize: words.offsets.length - 1,
  };
  const tagSet = (names: string) =>
    new Set(names.split('_').map((name) => indexed.pos.hash[name] ?? 0));
  return {
    ...indexed,
    packing: { ...indexed.packing, efList: [] },
    features: { ...indexed.features, lexeme, posClusters: { list: posClusters.list.map(tagSet) } },
  };
}

const core = asWinkReads(indexedCore);
const lexicon = createLexicon(core, features);
const guess = features(core.packing.config);
const categories = core.tcat.hash;
const [entitySymbol] = entityTransformers as Transformer[];
const TAG_OF_POS = core.pos.list.map((name) => (Tag as Record<string, number>)[name] ?? Tag.X);

/** The pattern for URLs is exponential, and that for emoticons cuts words: `Note:Do`. */
const isSafe = ([, , category]: Pattern) =>
  ![categories.url, categories.email, categories.emoticon].includes(category);

const tokenizer = createTokenizer(
  compilePatterns({
    ...core.trex,
    ltc: core.trex.ltc.filter(isSafe),
    rtc: core.trex.rtc.filter(isSafe),
  }),
  categories,
  core.preserve,
);

function known(id: number, normal = lexicon.normal(id), fixedPos = 0): Lexeme {
  const hint = lexicon.property(id, 'posHint');
  return {
    value: lexicon.value(id),
    normal,
    pos: fixedPos || lexicon.posOf(lexicon.mappedSpelling(id)) || NOUN,
    fixed: fixedPos > 0,
    hint: hint && hint + HINT_BASE,
    symbol: entitySymbol(normal, lexicon),
  };
}

const lexiconForGuessing = {
  ...lexicon,
  lookup: (text: string) => lexicon.lookup(text) ?? [Infinity],
};

function unknown(value: string, category: number): Lexeme {
  const lowerCase = value.toLowerCase();
  const ids = lexicon.lookup(lowerCase);
  const normal = ids?.length === 1 ? lexicon.mappedSpelling(ids[0]) : UNKNOWN;
  const entry = {
    value: () => lowerCase,
    property: (_: number, name: string) => (name === 'tokenType' ? core.tcat.list[category] : 0),
  };
  return {
    value,
    normal,
    pos: guess.pos(value, category, lexiconForGuessing) || NOUN,
    fixed: false,
    hint: 0,
    symbol: entitySymbol(normal, normal === UNKNOWN ? entry : lexicon),
  };
}

/** A string as one token, which is of the given category unless the lexicon has it. */
export function lexemeOf(value: string, category: 'word' | 'punctuation' | 'symbol'): Lexeme {
  const ids = lexicon.lookup(value);
  return ids?.length === 1 ? known(ids[0]) : unknown(value, categories[category]);
}

/** Splits a short string that has no white space. */
export function tokenize(text: string): Lexeme[] {
  const lexemes: Lexeme[] = [];
  const addKnown = (value: string) => {
    const ids = lexicon.lookup(value);
    if (!ids) return categories.unk;
    if (ids.length === 1) lexemes.push(known(ids[0]));
    for (let at = 0; at + 3 < ids.length; at += 4) {
      lexemes.push(known(ids[at], core.xpansions[ids[at + 1]], ids[at + 3]));
    }
    return FOUND;
  };
  const add = (value: string, category: number) => {
    if (value && addKnown(value) !== FOUND) lexemes.push(unknown(value, category));
  };
  tokenizer({ _addToken: add, _addTokenIfInCache: addKnown, isLexeme: lexicon.lookup }, text);
  return lexemes;
}

function automataOf(model: unknown, ignored?: string): Automaton[] {
  return (model as AutomataModel)().machines.map((json) => {
    const automaton = createAutomaton(lexicon, ignored);
    automaton.importJSON(json);
    return automaton;
  });
}

let taggers: Automaton[] | undefined;
let entityFinders: Automaton[] | undefined;

/** Each token's `Tag`. */
export function tagsOf(lexemes: readonly Lexeme[]): number[] {
  const tags: number[] = [];
  const symbols: number[] = [];
  for (const { pos } of lexemes) tags.push(pos);
  for (const tagger of (taggers ??= automataOf(tagModel, lexicon.value(UNKNOWN)))) {
    for (let at = 0; at < tags.length; at++) symbols[at] = lexemes[at].hint || tags[at];
    for (const [at, , name] of tagger.recognize(symbols)) {
      // A negative tag is forced; any other must be one that the word can have.
      const tag = Number(name);
      if (tag < 0 || lexicon.isMemberPOS(lexemes[at].normal, tag)) tags[at] = Math.abs(tag);
    }
  }
  for (let at = 0; at < tags.length; at++) {
    tags[at] = TAG_OF_POS[lexemes[at].fixed ? lexemes[at].pos : tags[at]];
  }
  return tags;
}

/** Each token's `EntityType`. */
export function entitiesOf(lexemes: readonly Lexeme[]): Uint8Array {
  let matches: Match[] | null = null;
  let symbols = lexemes.map(({ symbol }) => symbol);
  const normals = lexemes.map(({ normal }) => normal);
  for (const finder of (entityFinders ??= automataOf(entityModel))) {
    finder.setPatternSwap(matches);
    matches = finder.recognize(symbols);
    symbols = normals;
  }
  const types = new Uint8Array(lexemes.length);
  for (const [first, last, name] of matches ?? []) {
    types.fill((EntityType as Record<string, number>)[name] ?? EntityType.NONE, first, last + 1);
  }
  return types;
}
