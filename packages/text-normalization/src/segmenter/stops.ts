/** Each language's own ways to end a sentence, rewritten as marks that the general rules know. */

type Rewrite = (text: string) => string;

/** Hindi is often typed with a bar or a dot for its danda, and a verb of one syllable is no initial. */
const TYPED_DANDA =
  /(?<=\p{sc=Devanagari} ?)\||(?<=\s(?:है|हैं|हूं|हूँ|हो|हों|था|थी|थे|थीं|की|दी|ली|दें|लें))\./gu;

const GREEK_QUESTION = /(?<=\p{sc=Greek}\p{M}?)[;\u037e]/gu;

const WIDE_DOT = /(?<=[\u3040-\u9fff）」])．/g;
const SHORT_QUOTATION = /「[^「」\n]{1,80}」|“[^“”\n]{1,80}”/g;
const INNER_STOP = /[。！？](?![。！？]*[」”])/g;
/** `“谁来赔偿？”一名商户问道。` is one sentence. */
const BEFORE_SPEAKER = /[。！？](?=”[^，。“”\n]{1,20}(?:说|說|道|问|問|表示|称|稱|告诉记者)。)/g;

const chineseOrJapanese: Rewrite = (text) =>
  text
    .replace(WIDE_DOT, '。')
    .replace(SHORT_QUOTATION, (quotation) => quotation.replace(INNER_STOP, '，'))
    .replace(BEFORE_SPEAKER, '，');

const THAI_OR_LAO = String.raw`[\p{sc=Thai}\p{sc=Lao}]`;
const THAI_DOT = new RegExp(`(?<=${THAI_OR_LAO})\\.(?!\\.)`, 'gu');
/** Words that a sentence cannot end with, and those that tie a clause to the one before. */
const OPEN_END = 'ว่า|คือ|ได้แก่|เช่น|และ|หรือ|ວ່າ|ແລະ';
const TIE = 'ๆ|ฯ|และ|หรือ|แต่|ซึ่ง|ที่|ว่า|โดย|เพื่อ|เพราะ|ทำให้|จึง|กับ|ของ|ໆ|ແລະ|ຫຼື|ແຕ່|ຊຶ່ງ|ທີ່|ເພື່ອ';
/** A line's end, or the letter before a space that has a stretch of text after it. */
const CLAUSE_END = new RegExp(
  `\\n|${THAI_OR_LAO}(?<!${OPEN_END})(?= {1,3}(?!${TIE})${THAI_OR_LAO}{15})`,
  'gu',
);
/** Characters. Spaces also set off names and the items of a list. */
const SHORTEST_SENTENCE = 40;

/** Thai and Lao end a sentence with a space. Thai uses the dot only in abbreviations. */
const bySpaces: Rewrite = (text) => {
  let start = 0;
  return text.replace(CLAUSE_END, (last, at: number) => {
    if (last !== '\n' && at - start < SHORTEST_SENTENCE) return last;
    start = at;
    return last === '\n' ? last : '。';
  });
};

export const STOPS_OF: ReadonlyMap<string, Rewrite> = new Map([
  ['el', (text) => text.replace(GREEK_QUESTION, '?')],
  ['hi', (text) => text.replace(TYPED_DANDA, '।')],
  ['ja', chineseOrJapanese],
  ['lo', bySpaces],
  ['th', (text) => bySpaces(text.replace(THAI_DOT, '·'))],
  ['zh', chineseOrJapanese],
]);
