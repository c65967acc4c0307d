import { conjugations, withS } from './inflections.js';
import { defineLexicon, type Line, type Refuse } from './lexicon-file.js';
import type { Entry } from './lexicon.js';

const STRENGTHS = new Map([
  ['strongsubj', 'strong'],
  ['weaksubj', 'weak'],
]);

const POLARITIES = new Map([
  ['positive', ['positive']],
  ['neutral', ['neutral']],
  ['negative', ['negative']],
  ['weakneg', ['negative']],
  ['both', ['positive', 'negative']],
]);

/** A clue marked as stemmed stands for its inflections too. */
function formsOf(word: string, fields: ReadonlyMap<string, string>): string[] {
  if (fields.get('stemmed1') !== 'y') return [word];
  const part = fields.get('pos1') ?? 'anypos';
  if (part === 'noun') return [word, withS(word)];
  return part === 'verb' || part === 'anypos' ? [word, ...conjugations(word)] : [word];
}

/** A line reads `type=weaksubj len=1 word1=abate pos1=verb stemmed1=y priorpolarity=negative`. */
function entriesOf({ text, number }: Line, refuse: Refuse): Entry[] {
  const pairs = text.toLowerCase().split(/\s+/);
  const fields = new Map(pairs.map((pair) => pair.split('=', 2) as [string, string]));
  const known = <Value>(field: string, values: ReadonlyMap<string, Value>) =>
    values.get(fields.get(field) ?? '') ??
    refuse(`line ${number} needs ${field}= with one of ${[...values.keys()].join(', ')}`);
  const word = fields.get('word1') || refuse(`line ${number} has no word1=`);
  const strength = known('type', STRENGTHS);
  const polarities = known('priorpolarity', POLARITIES);
  // A phrase says nothing of its first word alone.
  if (fields.has('word2')) return [];
  return formsOf(word, fields).flatMap((form) =>
    polarities.map((polarity): Entry => [form, `${strength}-${polarity}`]),
  );
}

export const mpqa = defineLexicon({
  name: 'mpqa',
  description: "Polarity and strength of words: your MPQA file or, without one, AFINN's.",
  title: 'an MPQA lexicon (.tff)',
  standIn: 'afinn.pack',
  parse: (lines, refuse) =>
    lines.filter(({ text }) => !text.startsWith('#')).flatMap((line) => entriesOf(line, refuse)),
});
