import { defineAnnotator, needQuotations, positionOf } from '@sumwright/core';
import { Cue } from './cues.js';
import { needMentions } from './mentions.js';
import { magnitude, RowBuilder, type Rows } from './rows.js';
import { needTraits, PERSON, Shape } from './traits.js';

const PRONOUN = Cue.singular | Cue.plural;
const LINK = PRONOUN | Cue.connective | Cue.pointer | Cue.demonstrative | Cue.quantity;

export const linkFeatures = defineAnnotator({
  name: 'link-features',
  description: 'For each sentence, the features that tell whether it leans on those before it.',
  english: true,
  needs: { traits: needTraits(), quotations: needQuotations(), mentions: needMentions() },
  annotate({ analysis, needs: { traits, quotations, mentions } }): Rows {
    const { sentences, tokens } = analysis;
    const { word, shape, outline, cues, content } = traits;
    const { quoted } = quotations;
    const rows = new RowBuilder(2 * tokens.count);
    let mention = 0;
    let before = { pronoun: 0, people: 0 };
    for (let sentence = 0; sentence < sentences.count; sentence++) {
      const [first, end] = [traits.first[sentence], sentences.firstToken[sentence + 1]];
      const ahead = (token: number, by: number) => Math.min(token + by, end - 1);
      const isLead = positionOf(analysis, sentence) === 0;
      let [nouns, people, latest, unquoted, all] = [0, 0, -9, 0, 0];
      /** The first pronoun with no person before it. */
      let pronoun = 0;
      for (let token = first; token < end; token++) {
        const link = cues[token] & LINK;
        if (link) {
          const known = Math.min(link & Cue.singular ? people : magnitude(nouns), 3);
          rows.add(1, link, known, quoted[token]);
          rows.add(2, word[token], Math.min(known, 2), quoted[token]);
          rows.add(3, word[token], outline[ahead(token, 1)]);
          rows.add(
            4,
            link,
            token > first && outline[token - 1],
            cues[ahead(token, 1)] & (Cue.saying | Cue.time | Cue.auxiliary),
          );
          if (link & PRONOUN && !people && !quoted[token]) pronoun ||= link & PRONOUN;
        } else if (!content[token] && nouns < 3) rows.add(5, word[token]);
        if (shape[token] && !quoted[token]) unquoted++;
        all |= cues[token];
        if (!content[token] || cues[token] & Cue.time) continue;
        nouns++;
        if (quoted[token] || !(shape[token] === Shape.NAME || cues[token] & PERSON)) continue;
        // An initial or a hyphen may stand between the words for one person.
        if (token - latest > 2) people++;
        latest = token;
      }
      for (; mention < mentions.tokens.length && mentions.tokens[mention] < end; mention++) {
        const token = mentions.tokens[mention];
        rows.add(6, mentions.kinds[mention], token - first < 4);
        rows.add(7, mentions.kinds[mention], cues[token]);
        if (token - first < 4) rows.add(8, word[token]);
      }
      const startsQuoted = quoted[first];
      rows.add(9, word[first], startsQuoted);
      rows.add(10, word[first], word[ahead(first, 1)]);
      rows.add(11, outline[first], outline[ahead(first, 1)]);
      rows.add(12, cues[first] & LINK, isLead, sentences.speaker[sentence] >= 0);
      rows.add(13, cues[first] & LINK, content[ahead(first, 1)], startsQuoted);
      rows.add(14, Math.min(magnitude(unquoted), 4), startsQuoted, Math.min(people, 2));
      rows.add(15, Math.min(nouns, 8), sentences.speaker[sentence] >= 0);
      rows.add(16, magnitude(nouns));
      rows.add(17, word[end - 1]);
      rows.add(18, Math.min(magnitude(positionOf(analysis, sentence)), 4));
      rows.add(19, sentences.paragraph[sentence] === sentences.paragraph[sentence - 1]);
      rows.add(20, pronoun, isLead);
      rows.add(21, pronoun > 0, pronoun === before.pronoun, before.people > 0);
      rows.add(22, all & (Cue.saying | Cue.time | Cue.author), Math.min(people, 2));
      rows.end((first + end - 1) >> 1);
      before = { pronoun, people };
    }
    return rows.build();
  },
});
