import { type Analysis, defineAnnotator, need, WordClass } from '@sumwright/core';
import { Cue, CUES } from './cues.js';
import { hashOf, mix } from './rows.js';

export const Shape = {
  PUNCTUATION: 0,
  LOWER: 1,
  NAME: 2,
  CAPITALS: 3,
  NUMBER: 4,
  CODE: 5,
  ADDRESS: 6,
  CASELESS: 7,
};

/** What the features ask about each token. The judge runs without the tagger, which costs more than it. */
export interface Traits {
  /** The hash of its word. All numbers of one length have the same. */
  readonly word: Int32Array;
  readonly shape: Uint8Array;
  /** `word` for a stop word or punctuation; for others a hash of shape, cues and ending. */
  readonly outline: Int32Array;
  readonly cues: Int32Array;
  /** 1 for a content word. */
  readonly content: Uint8Array;
  /** For each sentence, its first token that is no punctuation. */
  readonly first: Int32Array;
}

export const needTraits = () => need.annotator<Traits>('token-cues');

export const traits = defineAnnotator({
  name: 'token-cues',
  description: "Each token's hash, shape and cues, for the judge's features.",
  annotate({ analysis }): Traits {
    const { tokens, sentences } = analysis;
    const own = formTraits(analysis);
    const [word, outline, cues] = [0, 1, 2].map(() => new Int32Array(tokens.count));
    const [shape, content] = [0, 1].map(() => new Uint8Array(tokens.count));
    for (let token = 0; token < tokens.count; token++) {
      const at = 5 * tokens.form[token];
      word[token] = own[at];
      outline[token] = own[at + 1];
      cues[token] = own[at + 2];
      shape[token] = own[at + 3];
      content[token] = own[at + 4];
    }
    const first = sentences.firstToken.slice(0, -1).map((token, sentence) => {
      while (token < sentences.firstToken[sentence + 1] - 1 && !shape[token]) token++;
      return token;
    });
    return { word, shape, outline, cues, content, first };
  },
});

/** Without tags, the ending of a word has to hint at its class. 1 is for words for people. */
function endingOf(word: string): number {
  const last = word[word.length - 1];
  if (last === 's') return 5;
  if (last === 'd') return word.endsWith('ed') ? 2 : 0;
  if (last === 'g') return word.endsWith('ing') ? 3 : 0;
  if (last === 'y') return word.endsWith('ly') ? 4 : 0;
  return 'rntl'.includes(last) && /(?:[eo]r|[im]an|ist|[ae]nt|ial)$/.test(word) ? 1 : 0;
}

/** Five numbers for each distinct form. */
function formTraits({ forms, words }: Analysis): Int32Array {
  const own = new Int32Array(5 * forms.text.length);
  forms.text.forEach((form, id) => {
    const text = words.text[forms.word[id]];
    const wordClass = words.class[forms.word[id]];
    const shape = wordClass === WordClass.PUNCTUATION ? Shape.PUNCTUATION : shapeOf(form, text);
    const cues = CUES.get(text) ?? 0;
    const hash = shape === Shape.NUMBER ? hashOf(text.replace(/\d/g, '0')) : hashOf(text);
    const ending = shape === Shape.LOWER ? endingOf(text) : 0;
    own[5 * id] = hash;
    own[5 * id + 1] = wordClass === WordClass.CONTENT ? mix(cues, (ending << 4) | shape) : hash;
    own[5 * id + 2] = cues | (ending === 1 ? PERSON : 0) | (ending === 2 ? PAST : 0);
    own[5 * id + 3] = shape;
    own[5 * id + 4] = +(wordClass === WordClass.CONTENT);
  });
  return own;
}

/** Two more bits of `cues`, from a word's ending. */
export const PERSON = Cue.terminal << 1;
export const PAST = Cue.terminal << 2;

function shapeOf(form: string, word: string): number {
  if (/[^a-zA-Z]/.test(form) && /[^\p{L}\p{M}'’.-]/u.test(form)) {
    if (/@|:\/\/|^www\./.test(word)) return Shape.ADDRESS;
    return /\p{L}/u.test(form) ? Shape.CODE : Shape.NUMBER;
  }
  if (form === word) return form.charCodeAt(0) < 0x590 ? Shape.LOWER : Shape.CASELESS;
  return form.length > 1 && !/[a-z]/.test(form) && form === form.toUpperCase()
    ? Shape.CAPITALS
    : Shape.NAME;
}
