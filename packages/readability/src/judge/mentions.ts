import { defineAnnotator, need, positionOf } from '@sumwright/core';
import { Cue } from './cues.js';
import { type Block, hashOf, magnitude, RowBuilder, type Rows } from './rows.js';
import { needTraits, PAST, Shape } from './traits.js';

/** The bits of a mention's kind. */
export const Mention = { NAME: 1, REPEATED: 2, SPECIFIED: 4, MODIFIED: 8 };

/** The words that may stand for something introduced earlier: nouns behind "the", and parts of names. */
export interface Mentions extends Rows {
  readonly tokens: Int32Array;
  readonly kinds: Uint8Array;
  /** The sentence of its document that last introduced the word ("a fire", "Ada Vale"), and the next that have it. */
  readonly namers: readonly (readonly number[])[];
}

export const needMentions = () => need.annotator<Mentions>('mention-features');

const THE = hashOf('the');
const INDEFINITE = new Set(['a', 'an', 'another'].map(hashOf));
/** In words, behind the article. */
const LONGEST_PHRASE = 3;
/** Of the sentences that name a thing, so many can stand in for its introduction. */
const MOST_ANTECEDENTS = 8;

export const mentionFeatures = defineAnnotator({
  name: 'mention-features',
  description:
    'Definite nouns and bare names, with the features that tell whether they point back.',
  english: true,
  needs: { traits: needTraits() },
  annotate({ analysis, needs: { traits } }): Mentions {
    const { sentences, tokens, words, firstSentence } = analysis;
    const { word, shape, outline, cues, content } = traits;
    const blocks: Block[] = [];
    const rows = new RowBuilder((block) => blocks.push(block));
    const places: number[] = [];
    const kinds: number[] = [];
    const namers: number[][] = [];
    const chains: number[][] = Array(analysis.stems.text.length).fill([]);
    /** For each stem, the latest sentence that had it, and its document's first to have it in a longer name. */
    const [latest, named] = [0, 1].map(() => new Int32Array(analysis.stems.text.length).fill(-1));
    for (let sentence = 0; sentence < sentences.count; sentence++) {
      const [first, end] = [traits.first[sentence], sentences.firstToken[sentence + 1]];
      const from = firstSentence[sentences.document[sentence]];
      const isName = (token: number) =>
        token >= first &&
        token < end &&
        shape[token] === Shape.NAME &&
        content[token] === 1 &&
        !(cues[token] & (Cue.title | Cue.time));
      /** The latest token that is no content word. */
      let opener = first - 1;
      for (let token = first; token < end; token++) {
        if (!content[token]) {
          opener = token;
          continue;
        }
        const stem = words.stem[tokens.word[token]];
        const article = opener >= first && token - opener <= LONGEST_PHRASE ? word[opener] : 0;
        if (latest[stem] < from || INDEFINITE.has(article)) chains[stem] = [sentence];
        else if (latest[stem] < sentence && chains[stem].length < MOST_ANTECEDENTS)
          chains[stem].push(sentence);
        const isFull = isName(token) && (isName(token + 1) || isName(token - 1));
        const isBare = isName(token) && !isFull && named[stem] >= from && article !== THE;
        if (isBare || (article === THE && shape[token] === Shape.LOWER)) {
          const next = Math.min(token + 1, end - 1);
          const isRepeated = latest[stem] >= from && latest[stem] < sentence;
          const isModified = token - opener > 1;
          const follows = content[next] ? 1 + +((cues[next] & (PAST | Cue.saying)) > 0) : 0;
          const kind =
            (isBare ? Mention.NAME : 0) |
            (isRepeated ? Mention.REPEATED : 0) |
            (cues[next] & Cue.specifier || follows === 1 ? Mention.SPECIFIED : 0) |
            (isModified ? Mention.MODIFIED : 0);
          rows.add(1, kind, follows);
          rows.add(2, kind & ~Mention.MODIFIED, cues[token]);
          rows.add(3, isBare, outline[next]);
          rows.add(4, isBare, token > first && outline[token - 1]);
          rows.add(5, isBare, latest[stem] >= from ? magnitude(sentence - latest[stem]) : -1);
          rows.add(6, kind, token - first <= LONGEST_PHRASE);
          rows.add(7, isBare, Math.min(positionOf(analysis, sentence), 3));
          rows.add(8, !isBare && word[token]);
          rows.add(9, isBare, outline[token], isModified);
          rows.end(token);
          places.push(token);
          kinds.push(kind);
          namers.push(isBare ? [named[stem]] : chains[stem]);
        }
        if (isFull && named[stem] < from) named[stem] = sentence;
        latest[stem] = sentence;
      }
    }
    rows.flush();
    return {
      forEachBlock: (visit) => blocks.forEach((block) => visit(block)),
      tokens: new Int32Array(places),
      kinds: new Uint8Array(kinds),
      namers,
    };
  },
});
