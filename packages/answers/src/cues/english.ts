import type { Vectors } from '@sumwright/core';
import { cosine } from '@sumwright/numerics';
import type { Matches } from '../matching/matches.js';
import { bitOf, SIGNS, signsOf, wantedSign, wordsOf } from './question-kinds.js';
import { type Columns, columnOf, newColumns } from './columns.js';

const BEFORE_PLACE = new Set(['in', 'at', 'near', 'from', 'on', 'to']);
const POINTS_BACK = new Set('it he she they this these that its his her their such'.split(' '));
const BEFORE_FOCUS = new Set(['what', 'which', 'many', 'much']);
const [NAME, PLACE] = [bitOf('name'), bitOf('place')];
/** In tokens: further than any distance that matters. */
const FAR = 30;

/** The term that names what is asked for: "river" in "Which river…". Otherwise -1. */
function focusOf({ query, terms }: Matches): number {
  const asking = wordsOf(query).findIndex((word) => BEFORE_FOCUS.has(word));
  return asking < 0 ? -1 : terms.findIndex(({ token }) => token > asking);
}

/** Whether a sentence has, beside the query's own words, the kind of thing that is asked for. */
export function kindCues(matches: Matches, rows: Int32Array): Columns {
  const { sentences, tokens, words, forms } = matches.analysis;
  const sign = wantedSign(matches.query);
  const wantedBit = sign ? bitOf(sign) : 0;
  const kind = sign ? SIGNS.indexOf(sign) : -1;
  const focus = focusOf(matches);
  const known = new Int16Array(words.text.length).fill(-1);
  const [signs, wanted, distance, likeFocus] = newColumns(4, rows.length);
  rows.forEach((sentence, row) => {
    const start = sentences.firstToken[sentence];
    let [lastMatch, lastWanted, nearest] = [-Infinity, -Infinity, FAR];
    for (let token = start; token < sentences.firstToken[sentence + 1]; token++) {
      const [form, word] = [tokens.form[token], tokens.word[token]];
      const { likeness, isTerm } = matches.forms[form];
      if (isTerm) {
        lastMatch = token;
        nearest = Math.min(nearest, token - lastWanted);
        continue;
      }
      if (likeness && focus >= 0) likeFocus[row] = Math.max(likeFocus[row], likeness[focus]);
      if (known[word] < 0) known[word] = signsOf(words.text[word]);
      let own = known[word];
      if (own === 0 && forms.capitalized[form] && matches.forms[form].weight > 0.6) {
        const before = token > start ? words.text[tokens.word[token - 1]] : '';
        own = NAME | (BEFORE_PLACE.has(before) ? PLACE : 0);
      }
      signs[row] |= own;
      if (!(own & wantedBit)) continue;
      wanted[row]++;
      lastWanted = token;
      nearest = Math.min(nearest, token - lastMatch);
    }
    distance[row] = nearest;
  });
  const columns: Columns = {
    wanted: sign ? wanted : wanted.fill(-1),
    'wanted-distance': distance,
    'like-focus': focus < 0 ? likeFocus.fill(-1) : likeFocus,
    'has-focus': columnOf(rows, (at) => (focus < 0 ? -1 : matches.inSentence.at(at, focus))),
    'points-back': columnOf(rows, (at) =>
      Number(POINTS_BACK.has(words.text[tokens.word[sentences.firstToken[at]]])),
    ),
    kind: columnOf(rows, () => kind),
  };
  SIGNS.forEach((name, place) => {
    columns[`has-${name}`] = columnOf(rows, (_, row) => (signs[row] >> place) & 1);
  });
  return columns;
}

/** How near a sentence, its passage and its heading are to the query in meaning. */
export function meaningCues(matches: Matches, rows: Int32Array, vectors: Vectors): Columns {
  const { analysis, query, passages, headings, topical } = matches;
  const embedding = vectors.of(analysis);
  const asked = Array.from({ length: Math.min(query.sentences.count, 4) }, (_, sentence) =>
    vectors.of(query).sentence(sentence),
  );
  const ofPassage = ({ first }: typeof passages, passage: number) => {
    let sum = 0;
    for (let at = first[passage]; at < first[passage + 1]; at++) sum += topical[at];
    return sum / (first[passage + 1] - first[passage] + 0.5);
  };
  return {
    cosine: columnOf(rows, (at) =>
      asked.reduce((most, vector) => Math.max(most, cosine(vector, embedding.sentence(at))), 0),
    ),
    topical: columnOf(rows, (at) => topical[at]),
    'passage-topical': columnOf(rows, (at) => ofPassage(passages, passages.of[at])),
    'heading-topical': columnOf(rows, (at) => headings.topical[passages.of[at]]),
  };
}
