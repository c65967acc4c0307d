/** The stop of an abbreviation or an initial may also be its sentence's. */
import { type Conventions, wordSet } from './conventions.js';

const INITIALS = /^(?:\p{L}\p{M}*\.)*\p{L}\p{M}*$/u;
const TIME_OF_DAY = /^[ap]\.m$/i;
/** `By 9 a.m.`, which cannot be a sentence. */
const OPENING_TIME =
  /^(?:At|By|Around|About|Before|After|From|Until|Since)(?: about)? [\d:.]+ \S+$/;
/** These close a phrase, where `St.` or `Sept.` may as well open one. */
const CLOSING = wordSet(`inc corp co ltd plc llp bros jr sr esq al ph.d a.m p.m ave blvd rd lb lbs
  oz hrs pct d.c`);
/** A letter after one of these is a label, and no initial. */
const LABELLED =
  /\b(?:plan|option|vitamin|hepatitis|type|group|grade|class|appendix|annex|exhibit|schedule|section|part|phase|building|gate|terminal|series|war) \p{Lu}$/iu;
/** A country that is the object of a preposition may end its sentence. */
const AS_OBJECT = /\b(?:in|to|from|of|for|with|into|outside|across|throughout|and) the \S+$/;
/** Common words that go on with the name or the time before them. */
const CONTINUING = wordSet(`academy administration agency air ambassador armed army assembly
  attorney attorneys bank board border bureau cabinet capitol census center centers central chairman
  chairwoman chamber charter chief circuit coast code commission committee conference congress
  constitution consulate convention council court courts customs defense department director
  district dollar eastern embassy federal forces foundation general government house institute
  justice local marine marines marshal marshals military mint mission mountain national navy office
  open pacific parliament president representative representatives secretary security senate
  senator senators service state supreme treasuries treasury vice`);
const DAY_OR_ZONE = /^\s+(?:\p{L}+day|[A-Z]{1,3}T|UTC|Christmas|New|\p{L}+ \d\d?)\b/u;
const OPENING = /^\s+["“]?(\p{Lu}\p{L}*)(?:['’]s)?,?\s+(\S)/u;

/** An abbreviation that is also a word is listed with its capital: `Mass.` */
export const isShortForm = (word: string, { abbreviations }: Conventions): boolean =>
  INITIALS.test(word) || abbreviations.has(word.toLowerCase()) || abbreviations.has(word);

/** Whether a sentence ends in the short form `word`, given that no word in lower case follows. */
export function endsInShortForm(
  { before, after }: { readonly before: string; readonly after: string },
  word: string,
  beforeStarter: boolean,
  { grammar }: Conventions,
): boolean {
  const isTime = TIME_OF_DAY.test(word);
  if (isTime && OPENING_TIME.test(before)) return false;
  if (beforeStarter) return true;
  const [, next, second] = OPENING.exec(after) ?? [];
  if (!next || CONTINUING.has(next.toLowerCase())) return false;
  if (isTime && DAY_OR_ZONE.test(after)) return false;
  if (!grammar) return word === 'etc' || LABELLED.test(before);
  if (word === 'etc') return grammar.opensClause(after);
  const mayEnd =
    CLOSING.has(word.toLowerCase()) ||
    LABELLED.test(before) ||
    (word.includes('.') &&
      AS_OBJECT.test(before) &&
      /\p{Ll}/u.test(second) &&
      grammar.isCommon(next));
  return mayEnd && grammar.hasVerb(before) && grammar.opensClause(after);
}
