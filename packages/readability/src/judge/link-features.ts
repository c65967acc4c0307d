import { defineAnnotator, needQuotations, positionOf } from '@sumwright/core';
import { Cue } from './cues.js';
import { Mention, needMentions } from './mentions.js';
import { magnitude, type Rows, rowsOf } from './rows.js';
import { needTraits, PAST, PERSON, Shape } from './traits.js';

const PRONOUN = Cue.singular | Cue.plural;
const LINK = PRONOUN | Cue.connective | Cue.pointer | Cue.demonstrative | Cue.quantity;
/** In tokens: where a sentence's subject, or a label before a colon, mostly ends. */
const OPENING = 4;
/** The signs that come from "this" or "it". */
const POINTING = 0b111000;

export const linkFeatures = defineAnnotator({
  name: 'link-features',
  description: 'For each sentence, the features that tell whether it leans on those before it.',
  english: true,
  needs: { traits: needTraits(), quotations: needQuotations(), mentions: needMentions() },
  annotate({ analysis, needs: { traits, quotations, mentions } }): Rows {
    const { sentences } = analysis;
    const { word, shape, outline, cues, content } = traits;
    const { quoted } = quotations;
    // In reviews and letters, "this" is mostly the thing that all of them are about.
    const isPersonal =
      cues.reduce((sum, own, at) => sum + +(own & Cue.author && !quoted[at]), 0) >
      sentences.count / 3;
    return rowsOf((rows) => {
      let mention = 0;
      for (let sentence = 0; sentence < sentences.count; sentence++) {
        const [first, end] = [traits.first[sentence], sentences.firstToken[sentence + 1]];
        const after = (token: number) => Math.min(token + 1, end - 1);
        const isLead = positionOf(analysis, sentence) === 0;
        const isSpoken = sentences.speaker[sentence] >= 0;
        let [nouns, people, latest, unquoted, all, signs, names] = [0, 0, -9, 0, 0, 0, 0];
        const sign = (bit: number, holds: number | boolean) => (signs |= +!!holds << bit);
        for (let token = first; token < end; token++) {
          const link = cues[token] & LINK;
          const next = after(token);
          if (link) {
            const isApart = token > first && !shape[token - 1];
            const isOwn = !quoted[token];
            rows.add(1, link, Math.min(link & Cue.singular ? people : magnitude(nouns), 2), isOwn);
            if (isOwn || nouns === 0) rows.add(2, word[token], nouns === 0);
            if (isOwn && nouns < OPENING) rows.add(3, word[token], outline[next]);
            sign(
              0,
              isOwn && (link & Cue.singular ? people === 0 : link & Cue.plural && nouns === 0),
            );
            sign(1, isOwn && isApart && link & (PRONOUN | Cue.pointer) && cues[next] & Cue.saying);
            sign(
              2,
              isOwn &&
                link & Cue.connective &&
                (isApart || cues[token - 1] & Cue.specifier) &&
                !shape[next],
            );
            const isDeictic = cues[next] & (Cue.time | Cue.specifier | Cue.text);
            sign(3, isOwn && link & Cue.demonstrative && !isDeictic && !isLead);
            sign(
              4,
              isOwn && link & Cue.pointer && token > first && cues[token - 1] & Cue.specifier,
            );
            sign(
              5,
              token === first &&
                link & ~Cue.quantity &&
                !isDeictic &&
                !(isSpoken && link & Cue.connective),
            );
            sign(
              6,
              token === first &&
                link & Cue.quantity &&
                (!content[next] || cues[next] & PAST) &&
                !(cues[next] & Cue.specifier),
            );
            sign(7, isOwn && cues[token] & Cue.object && people < 2 && nouns < 2 * OPENING);
            sign(13, isOwn && link & Cue.singular && names === 0);
          }
          // "In short," "By comparison," "Of course,"
          sign(
            14,
            cues[first] & Cue.specifier &&
              token - first < OPENING &&
              cues[token] & Cue.comma &&
              names === 0 &&
              !(all & Cue.time) &&
              shape[token - 1] === Shape.LOWER,
          );
          sign(8, cues[token] & Cue.colon && token - first <= OPENING && !isLead);
          if (shape[token] && !quoted[token]) unquoted++;
          all |= cues[token];
          if (!content[token] || cues[token] & Cue.time) continue;
          nouns++;
          if (quoted[token] || !(shape[token] === Shape.NAME || cues[token] & PERSON)) continue;
          names += +(shape[token] === Shape.NAME);
          // An initial or a hyphen may stand between the words for one person.
          if (token - latest > 2) people++;
          latest = token;
        }
        let kinds = 0;
        for (; mentions.tokens[mention] < end; mention++) {
          const [token, kind] = [mentions.tokens[mention], mentions.kinds[mention]];
          kinds |= 1 << (kind & ~Mention.MODIFIED);
          if (token - first < OPENING) rows.add(4, kind, cues[token]);
          sign(
            token - first < OPENING ? 9 : 15,
            cues[token] & Cue.summing && !(kind & Mention.SPECIFIED) && !isLead,
          );
        }
        sign(10, unquoted === 0);
        sign(11, nouns < (isSpoken ? 4 : 3));
        sign(12, cues[end - 1] & Cue.question);
        // A sum would let many harmless words outweigh one loose pronoun, so each sign counts once, and twice as much.
        for (let bit = 0; signs >> bit > 0; bit++)
          if ((signs >> bit) & 1) [5, 6].forEach((kind) => rows.add(kind, bit));
        for (const kind of [7, 8]) rows.add(kind, signs > 0);
        for (let bit = 0; bit < 8; bit++) if ((kinds >> bit) & 1) rows.add(9, bit);
        rows.add(10, word[first], quoted[first]);
        rows.add(11, word[first], word[after(first)]);
        rows.add(12, outline[first], outline[after(first)]);
        rows.add(13, signs > 0, isLead, isSpoken);
        rows.add(14, Math.min(magnitude(unquoted), 4), quoted[first], Math.min(people, 2));
        rows.add(15, Math.min(nouns >> 1, 6));
        rows.add(16, Math.min(magnitude(positionOf(analysis, sentence)), 4));
        rows.add(20, signs & POINTING, isPersonal);
        rows.add(21, cues[first] & LINK, content[after(first)], isPersonal);
        rows.add(17, sentences.paragraph[sentence] === sentences.paragraph[sentence - 1]);
        rows.add(18, all & (Cue.saying | Cue.time | Cue.author), Math.min(people, 2));
        rows.add(19, all & Cue.connective);
        rows.end((first + end - 1) >> 1);
      }
    });
  },
});
