import type { Analysis } from '@sumwright/core';
import { Cue } from './cues.js';
import { hashOf } from './rows.js';
import { Shape, type Traits } from './traits.js';

const PLURAL = new Set(['we', 'our'].map(hashOf));
/** Of the documents. With fewer that say "I", the input is no set of reviews or letters. */
const PERSONAL_SHARE = 0.4;

/**
 * 1 for each sentence whose "I" or "we" a reader could not place: it has no speaker and names no
 * source, and the input mostly reports what others say. A paper or a policy has one voice throughout.
 */
export function unsourcedOf(
  { sentences, documents }: Analysis,
  { word, shape, cues, content, first }: Traits,
  quoted: Uint8Array,
  isProse: (sentence: number) => boolean,
): Uint8Array {
  const personal = new Uint8Array(sentences.count);
  const singular = new Uint8Array(sentences.count);
  const speakInSingular = new Set<number>();
  let [reports, own] = [0, 0];
  for (let sentence = 0; sentence < sentences.count; sentence++) {
    let [isReport, isPersonal, isSingular] = [false, false, false];
    for (let token = first[sentence]; token < sentences.firstToken[sentence + 1]; token++) {
      if (!cues[token] || quoted[token]) continue;
      if (cues[token] & Cue.saying && !(cues[token - 1] & Cue.author)) isReport = true;
      const isInName =
        token > first[sentence] &&
        shape[token] !== Shape.LOWER &&
        shape[token - 1] === Shape.NAME &&
        content[token - 1];
      if (!(cues[token] & Cue.author) || isInName) continue;
      isPersonal = true;
      isSingular ||= !PLURAL.has(word[token]);
    }
    if (!isProse(sentence)) continue;
    if (isReport) reports++;
    if (isReport || !isPersonal) continue;
    own++;
    if (isSingular) speakInSingular.add(sentences.document[sentence]);
    if (sentences.speaker[sentence] >= 0) continue;
    personal[sentence] = 1;
    singular[sentence] = +isSingular;
  }
  const opensPersonally = documents.length === 1 && personal[0] === 1;
  if (reports >= own && !opensPersonally) return personal;
  return speakInSingular.size < PERSONAL_SHARE * documents.length ? singular : singular.fill(0);
}
