/** Tagging the text would cost more than all the rest of the relation, so verbs are guessed. */
import { wordSet } from './cues.js';

const BEFORE_VERB = wordSet(
  "to will wo would can could may might must should shall not n't never did does do has have had " +
    'he she they we who',
);
const BE = wordSet('is are was were be been being am still');
const BEFORE_NOUN = wordSet('the a an its his her their our of in on for with by from');
const IRREGULAR = wordSet(
  'became began begun broke broken brought built bought caught chose chosen cut drew drove ' +
    'fell fallen fled flew fought found gave given grew grown held hit kept knew led left lost ' +
    'made met paid put quit ran rose risen sank sent set shot shut sold spent spoke stole stolen ' +
    'stood struck swept threw thrown took withdrew withdrawn won wrote',
);

/** For an English content word that is no name. */
export function looksLikeVerb(word: string, before = ''): boolean {
  if (BEFORE_NOUN.has(before)) return false;
  if (word.endsWith('ed') || IRREGULAR.has(word)) return true;
  return word.endsWith('ing') ? BE.has(before) || before === ',' : BEFORE_VERB.has(before);
}
