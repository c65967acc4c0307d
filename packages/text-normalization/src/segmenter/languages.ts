import type { Language } from '../analyze.js';
import { ENGLISH } from '../prose/conventions.js';
import { englishRules } from '../words/english.js';
import type { Token } from '../words/run-table.js';
import { stopWordList } from '../words/stop-words.js';
import { wordOf, wordRules } from '../words/word-rules.js';
import { conventionsOf } from './abbreviations.js';
import { splitter } from './segments.js';
import { stemmerOf } from './stemmers.js';

const BEFORE_CLITIC = /(?=(?:n['’]t|['’](?:[smd]|ll|re|ve))$)/i;
/** `l'eau`, `dell'acqua`, `jusqu'à`; but not `aujourd'hui`. */
const AFTER_ELISION = /(?<=^\p{L}{1,6}['’])/u;
const ELIDING = new Set(['ca', 'fr', 'it']);
/** Elided articles, and the endings that Japanese verbs are cut into. No list has them. */
const GRAMMAR = /^\p{L}+'$|^\p{sc=Hiragana}{1,2}$/u;

const plainSplit = splitter();
const elidingSplit = splitter(AFTER_ELISION);

function load(code: string): Language<Token> {
  const stopWords = new Set(stopWordList(code).map(wordOf));
  const has = (word: string) => stopWords.has(word) || GRAMMAR.test(word);
  return {
    conventions: conventionsOf(code, stopWords),
    rules: wordRules({ has }, stemmerOf(code)),
    split: ELIDING.has(code) ? elidingSplit : plainSplit,
  };
}

const loaded = new Map<string, Language<Token>>([
  ['en', { conventions: ENGLISH, rules: englishRules, split: splitter(BEFORE_CLITIC) }],
]);

/** What we know of the language that a tag names, which may be nothing but Unicode's rules. */
export function languageOf(tag: string): Language<Token> {
  const primary = tag.toLowerCase().split(/[-_]/)[0];
  // Every language that has a list or a stemmer has a code of two letters.
  const code = /^n[bn]$/.test(primary) ? 'no' : /^[a-z]{2}$/.test(primary) ? primary : 'und';
  const language = loaded.get(code) ?? load(code);
  loaded.set(code, language);
  return language;
}
