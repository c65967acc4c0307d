import {
  defineAnnotator,
  listAt,
  need,
  needQuotations,
  positionOf,
  type Readability,
  Standing,
} from '@sumwright/core/runtime';
import { Cue } from './cues.js';
import { framedOf } from './headings.js';
import { Mention, needMentions } from './mentions.js';
import { ListsBuilder } from './rows.js';
import { needTraits } from './traits.js';
import { unsourcedOf } from './voices.js';

const question = (when: 'english' | 'foreign', stage: string, rows: unknown, options?: object) =>
  need.when(when, need.annotator<Float32Array>('verdict', { stage, rows, ...options }));

const SHAPES = { use: 'prose-features', english: false };

/** The chance from which each verdict counts as a yes. */
const LIMIT = { furniture: 0.5, fragment: 0.6, depends: 0.45, opens: 0.25, noun: 0.7, name: 0.3 };

/** Nearly every spoken sentence leans a little on the one before, so speech has a higher limit. */
const SPOKEN_DEPENDS = 0.7;

export const readability = defineAnnotator({
  name: 'readability',
  description: 'Whether each sentence is prose, and what must come before it in a summary.',
  needs: {
    quotations: needQuotations(),
    traits: needTraits(),
    mentions: need.when('english', needMentions()),
    furniture: question('english', 'furniture', 'prose-features', { bits: 18 }),
    fragment: question('english', 'fragment', 'prose-features', { bits: 16, l2: 4 }),
    depends: question('english', 'depends', 'link-features', { l2: 3 }),
    opens: question('english', 'opens', 'link-features', { l2: 4 }),
    anaphor: question('english', 'anaphor', 'mention-features', { bits: 13, l2: 2 }),
    frames: question('english', 'frames', 'heading-features', { l2: 0.15 }),
    foreignFurniture: question('foreign', 'furniture-any-language', SHAPES, { bits: 13 }),
    foreignFragment: question('foreign', 'fragment-any-language', SHAPES, { bits: 13 }),
  },
  annotate({ analysis, needs }): Readability {
    const { sentences, tokens, words } = analysis;
    const { quotations, traits, mentions, depends, opens, anaphor, frames } = needs;
    const furniture = (needs.furniture ?? needs.foreignFurniture) as Float32Array;
    const fragment = (needs.fragment ?? needs.foreignFragment) as Float32Array;
    const isProse = (sentence: number) => furniture[sentence] < LIMIT.furniture;
    const unsourced = mentions && unsourcedOf(analysis, traits, quotations.quoted, isProse);
    const standing = new Uint8Array(sentences.count);
    const anchored = new Uint8Array(sentences.count);
    const lists = [0, 1, 2].map(() => new ListsBuilder());
    const [stems, anyOf, allOf] = lists.map(({ items }) => items);
    let [mention, previous] = [0, -1];
    for (let sentence = 0; sentence < sentences.count; sentence++) {
      const position = positionOf(analysis, sentence);
      if (position === 0) previous = -1;
      const end = sentences.firstToken[sentence + 1];
      const stemsBefore = stems.length;
      /** The definite noun that most surely points back. */
      let noun = -1;
      for (; mentions && anaphor && mentions.tokens[mention] < end; mention++) {
        const isName = mentions.kinds[mention] & Mention.NAME;
        if (anaphor[mention] < (isName ? LIMIT.name : LIMIT.noun) || previous < 0) continue;
        const isSurest = anaphor[mention] >= (anaphor[noun] ?? 0);
        if (isSurest && !isName) noun = mention;
        const [introduction] = mentions.namers[mention];
        if (!(introduction < sentence)) continue;
        stems.push(words.stem[tokens.word[mentions.tokens[mention]]]);
        allOf.push(introduction);
      }
      const isQuotation = quotations.quoted[traits.first[sentence]] === 1;
      // With no word outside its marks, a quotation is credited to whoever is named before it.
      const isBare =
        isQuotation && !quotations.quoted.subarray(traits.first[sentence], end - 1).includes(0);
      const limit = sentences.speaker[sentence] >= 0 ? SPOKEN_DEPENDS : LIMIT.depends;
      const leans = depends ? isBare || depends[sentence] >= limit : position > 0 && isQuotation;
      if (
        !isProse(sentence) ||
        fragment[sentence] >= LIMIT.fragment ||
        quotations.broken[sentence]
      ) {
        standing[sentence] = Standing.UNFIT;
      } else if (unsourced?.[sentence]) {
        standing[sentence] = Standing.DEPENDS;
      } else if (leans && (previous >= 0 || analysis.documents.length > 1)) {
        standing[sentence] = Standing.DEPENDS;
        if (previous >= 0) anyOf.push(previous);
      } else {
        if (mentions && noun >= 0) {
          anchored[sentence] = 1;
          const namers = mentions.namers[noun].filter((namer) => namer < sentence);
          for (const namer of namers.length > 0 ? namers : [previous]) anyOf.push(namer);
          // "The company" may stand for a name in the lead. "The men" are those just spoken of.
          const isLocal = traits.cues[mentions.tokens[noun]] & Cue.summing;
          if (namers.length === 0 && !isLocal) anyOf.push(sentence - position);
        }
        const isPlain = !leans && noun < 0 && stems.length === stemsBefore;
        const canOpen = previous < 0 || (opens && opens[sentence] >= LIMIT.opens && !isQuotation);
        standing[sentence] = isPlain && canOpen ? Standing.OPENS : Standing.CONTINUES;
      }
      for (const own of lists) own.end();
      if (isProse(sentence)) previous = sentence;
    }
    const [presumed, antecedents, introductions] = lists.map((own) => own.build());
    return {
      standing,
      anchored,
      furniture,
      presumed,
      antecedents,
      framed: frames ? framedOf(analysis, frames) : new Uint8Array(sentences.count),
      requiredBy(sentence) {
        const found = new Set([sentence]);
        for (const own of found) {
          for (const other of [
            ...listAt(antecedents, own).slice(0, 1),
            ...listAt(introductions, own),
          ])
            found.add(other);
        }
        return [...found].slice(1).sort((a, b) => a - b);
      },
    };
  },
});
