import { positionOf, WordClass } from '@sumwright/core';
import type { Matches } from '../matching/matches.js';
import { type Columns, columnOf, newColumns } from './columns.js';

const startsWithDigit = (word: string) => word.charCodeAt(0) >= 48 && word.charCodeAt(0) <= 57;

/** What a sentence is like and where it stands, in any language. */
export function shapeCues(
  { analysis, passages, forms: matches }: Matches,
  rows: Int32Array,
): Columns {
  const { sentences, tokens, words, forms } = analysis;
  const { firstToken } = sentences;
  const [numbers, names, marks] = newColumns(3, rows.length);
  rows.forEach((sentence, row) => {
    for (let token = firstToken[sentence]; token < firstToken[sentence + 1]; token++) {
      const [form, word] = [tokens.form[token], tokens.word[token]];
      if (words.class[word] === WordClass.PUNCTUATION) marks[row]++;
      else if (matches[form].isTerm) continue;
      else if (startsWithDigit(words.text[word])) numbers[row]++;
      else if (forms.capitalized[form] && token > firstToken[sentence]) names[row]++;
    }
    const length = firstToken[sentence + 1] - firstToken[sentence];
    marks[row] /= length;
    names[row] /= length;
  });
  const endsWith = (mark: string, step: number) =>
    columnOf(rows, (at) =>
      Number(
        passages.of[at + step] === passages.of[at] &&
          words.text[tokens.word[firstToken[at + step + 1] - 1]] === mark,
      ),
    );
  return {
    numbers,
    names,
    marks,
    length: columnOf(rows, (at) => sentences.words[at]),
    place: columnOf(rows, (at) => at - passages.first[passages.of[at]]),
    'opens-document': columnOf(rows, (at) => Number(positionOf(analysis, at) === 0)),
    'opens-paragraph': columnOf(rows, (at) =>
      Number(sentences.paragraph[at] !== sentences.paragraph[at - 1]),
    ),
    'passage-sentences': columnOf(
      rows,
      (at) => passages.first[passages.of[at] + 1] - passages.first[passages.of[at]],
    ),
    'has-section': columnOf(rows, (at) => Number(sentences.section[at] > 0)),
    asks: endsWith('?', 0),
    'follows-question': endsWith('?', -1),
    introduces: endsWith(':', 0),
    'is-introduced': endsWith(':', -1),
  };
}
