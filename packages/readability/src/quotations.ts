import { type Analysis, defineAnnotator, type Quotations } from '@sumwright/core';

/** The words for double quotation marks. A normalizer writes the curly and TeX ones as `"`. */
const MARKS = ['"', '«', '»', '「', '」', '『', '』'];
const OPENING = /^(?:``|[„「『])/;
const CLOSING = /^[”」』]/;
const BEFORE_OPENING = /^$|[\s([:—–-]/;

export const quotations = defineAnnotator({
  name: 'quotations',
  description: 'Which tokens are inside quotation marks, and which sentences cut a quotation.',
  annotate({ analysis }): Quotations {
    const { sentences, tokens, words } = analysis;
    const isMark = new Uint8Array(words.text.length);
    for (const mark of MARKS) isMark[words.ids.get(mark) ?? -1] = 1;
    const quoted = new Uint8Array(tokens.count);
    const broken = new Uint8Array(sentences.count);
    let depth = 0;
    let runningFor = 0;
    for (let sentence = 0; sentence < sentences.count; sentence++) {
      const isNewParagraph = sentences.paragraph[sentence] !== sentences.paragraph[sentence - 1];
      if (isNewParagraph || runningFor > LONGEST_QUOTATION) depth = 0;
      if (depth > 0) broken[sentence] = 1;
      const [start, end] = [sentences.firstToken[sentence], sentences.firstToken[sentence + 1]];
      for (let token = start; token < end; token++) {
        const inside = depth > 0;
        if (inside) quoted[token] = 1;
        if (!isMark[tokens.word[token]] || isInches(analysis, token, inside)) continue;
        const opens = opensAt(analysis, sentence, token) ?? !inside;
        if (!opens && !inside) broken[sentence] = 1;
        quoted[token] = 1;
        // A long quotation repeats its opening mark, but only at the start of a sentence.
        if (opens) depth = token === start ? 1 : depth + 1;
        else if (inside) depth--;
        runningFor = 0;
      }
      if (depth > 0 || hasLoneSingleMark(analysis, start, end)) broken[sentence] = 1;
      runningFor++;
    }
    return { quoted, broken };
  },
});

/** In sentences. Past this, the closing mark is taken to be missing. */
const LONGEST_QUOTATION = 8;

const isInches = ({ tokens, words }: Analysis, token: number, inside: boolean) =>
  !inside &&
  tokens.end[token - 1] === tokens.start[token] &&
  /\d$/.test(words.text[tokens.word[token - 1]]);

/** Undefined when neither the mark's shape nor the spaces around it tell. */
function opensAt({ documents, sentences, tokens }: Analysis, sentence: number, token: number) {
  const { text } = documents[sentences.document[sentence]];
  const mark = text.slice(tokens.start[token], tokens.end[token]);
  if (OPENING.test(mark)) return true;
  if (CLOSING.test(mark)) return false;
  const isFreeBefore = BEFORE_OPENING.test(text.charAt(tokens.start[token] - 1));
  const isFreeAfter = !/[^\s.,;:!?)\]]/.test(text.charAt(tokens.end[token]));
  return isFreeBefore === isFreeAfter ? undefined : isFreeBefore;
}

/** A single quotation mark can be told from an apostrophe only at the ends of a sentence. */
function hasLoneSingleMark({ tokens, words }: Analysis, start: number, end: number): boolean {
  const mark = words.ids.get("'");
  const opens = tokens.word[start] === mark;
  const closes = tokens.word[end - 1] === mark && /[.!?]/.test(words.text[tokens.word[end - 2]]);
  return (
    opens !== closes &&
    tokens.word.subarray(start, end).filter((word) => word === mark).length === 1
  );
}
