import { wordSet } from '../prose/conventions.js';
import { remembered } from '../words/remembered.js';
import type { Token } from '../words/run-table.js';
import { type Lexeme, lexemeOf, tokenize } from './internals.js';

export type Piece = Token & Lexeme;

/** wink's patterns are quadratic in the length of a run. */
const LONGEST_RUN = 128;

/** What a reader sees as one character. TeX's quotes are two wide. */
const GLYPH =
  /``|''|\p{RI}{2}|\p{Cf}*[^](?:\u200d\p{Extended_Pictographic}|[\p{M}\p{Cf}\p{Emoji_Modifier}])*/gu;
const PLAIN = /^[!-&(-_a-~]*$/;
/** A letter that wink knows, and that is in none of its words. */
const LETTER = 'þ';

/** The one character that wink is shown for a glyph, since it knows only Latin-1. */
function standIn(glyph: string): string {
  if (/^(?:``|''|[“”„‟«»])/.test(glyph)) return '"';
  const [base = '*'] = glyph.replace(/\p{Cf}/gu, '').normalize();
  if (/[`´‘’‚ʼ]/.test(base)) return "'";
  if (/[\u2010\u2011\u2212]/.test(base)) return '-';
  if (/[!-~À-ÿ£¥€₹₽₩§°–—…]/.test(base)) return base;
  if (/\p{Lu}/u.test(base)) return LETTER.toUpperCase();
  if (/\p{L}/u.test(base)) return LETTER;
  if (/\p{N}/u.test(base)) return '0';
  return /\p{P}/u.test(base) ? ';' : '*';
}

const ALPHANUMERIC = 'A-Za-zÀ-ÖØ-öø-ÿ\\d';
/** What wink would cut apart: addresses, and names such as `console.log`. */
const WHOLE = [
  String.raw`(?:https?:\/\/|ftp:\/\/|www\.)[^"<>]*[^"<>.,;:!?')\]…]`,
  String.raw`[\w.+-]+@[\w-]+(?:\.[\w-]+)+`,
  String.raw`[A-Za-z]\w+(?:\.[a-z]\w+)+(?![${ALPHANUMERIC}])`,
].join('|');
/** What wink splits off only at times: hyphens, clitics, and marks that are not in a number. */
const APART = [
  String.raw`\.{2,}|-{2,}|_+|["()[\]{}<>!?;…–—*]`,
  String.raw`(?<!\d)[,:/]|[,:/](?!\d)|(?<=[^\d(])-|-(?!\d)`,
  String.raw`(?<=[${ALPHANUMERIC}.])(?:'(?:[sSmMdD]|ll|LL|re|RE|ve|VE)|n't|N'T)(?![${ALPHANUMERIC}])`,
  String.raw`'(?![${ALPHANUMERIC}])|(?<![${ALPHANUMERIC}])'(?!\d0s)`,
].join('|');
const CUT = new RegExp(`(?<![${ALPHANUMERIC}])(${WHOLE})|${APART}`, 'g');

/** wink takes each of these and a full stop for an abbreviation, even at the end of a sentence. */
const PLAIN_WORDS =
  wordSet(`no. No. NO. in. IN. sat. sun. Sun. SUN. miss. ill. mass. wash. fig. figs.
  ha. Ha. apt. ore. mar. wed. gal. ark. I.`);

function lexemesBetween(text: string): Lexeme[] {
  if (PLAIN_WORDS.has(text)) return [...tokenize(text.slice(0, -1)), ...tokenize('.')];
  const lexemes = text ? tokenize(text) : [];
  // A few entries of the lexicon do not spell the contraction that they stand for.
  const spelled = lexemes.reduce((sum, { value }) => sum + value.length, 0) === text.length;
  return spelled ? lexemes : [lexemeOf(text, 'word')];
}

function lexemesOf(masked: string): Lexeme[] {
  const lexemes: Lexeme[] = [];
  let from = 0;
  CUT.lastIndex = 0;
  for (let match; (match = CUT.exec(masked)); from = CUT.lastIndex) {
    const [cut, whole] = match;
    const before = masked.slice(from, match.index);
    const isClitic = !whole && /[a-z]/i.test(cut);
    // wink knows which `'s` is a verb, and what `wo` stands for in `won't`.
    const contraction = isClitic ? lexemesBetween(before + cut) : [];
    if (contraction[0]?.fixed && contraction[0].value === before) {
      lexemes.push(...contraction);
    } else {
      const category = isClitic ? 'word' : whole || cut === '*' ? 'symbol' : 'punctuation';
      lexemes.push(...lexemesBetween(before), lexemeOf(cut, category));
    }
  }
  lexemes.push(...lexemesBetween(masked.slice(from)));
  return lexemes;
}

/** A spread would make an object that is larger, and slower to read. */
const pieceOf = ({ value, normal, pos, fixed, hint, symbol }: Lexeme, form: string): Piece => ({
  form,
  value,
  normal,
  pos,
  fixed,
  hint,
  symbol,
});

const splitShort = remembered((run): Piece[] => {
  const glyphs = PLAIN.test(run) ? undefined : (run.match(GLYPH) ?? []);
  let glyph = 0;
  return lexemesOf(glyphs?.map(standIn).join('') ?? run).map((lexeme) => {
    const next = glyph + lexeme.value.length;
    const form = glyphs?.slice(glyph, next).join('') ?? run.slice(glyph, next);
    glyph = next;
    return pieceOf(lexeme, form);
  });
});

const DATA = lexemeOf('*', 'symbol');

/** The tokens of a run of characters without white space. Together they spell it. */
export function splitRun(run: string): readonly Piece[] {
  if (run.length <= LONGEST_RUN) return splitShort(run);
  const tail = /[.,;:!?"”)]*$/.exec(run.slice(-4))?.[0] ?? '';
  return [pieceOf(DATA, run.slice(0, run.length - tail.length)), ...splitShort(tail)];
}
