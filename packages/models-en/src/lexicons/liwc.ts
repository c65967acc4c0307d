import { defineLexicon, type Line, type Refuse } from './lexicon-file.js';
import type { Entry } from './lexicon.js';

/** `<of>131/125` or `(02 134)125/464`: a category in some contexts, and maybe one for all others. */
const CONDITIONAL = /^(?:<[^<>]*>|\([\d ]+\))\d+(?:\/(\d+))?$/;

/** A line reads `12 anger` or `12 anger (Anger)`. */
function categoriesOf(lines: readonly Line[], refuse: Refuse): Map<number, string> {
  const names = new Map<number, string>();
  for (const { text, number } of lines) {
    const [, id, name] =
      /^(\d+)\s+([^\s(][^\t(]*)/.exec(text) ??
      refuse(`line ${number} is not a category's number and name`);
    if (names.has(Number(id))) refuse(`line ${number} gives category ${id} a second time`);
    names.set(Number(id), name.trim());
  }
  return names;
}

/** A line reads `kill* 12 59`. Phrases are left out, since features are of single words. */
function entriesOf({ text, number }: Line, names: ReadonlyMap<number, string>, refuse: Refuse) {
  const [term, ...codes] = text.match(/\([\d ]+\)\S*|\S+/g) ?? [''];
  const isCode = (code: string) => /^\d+$/.test(code) || CONDITIONAL.test(code);
  if (!isCode(codes.at(-1) ?? '')) refuse(`line ${number} does not end in a category's number`);
  const isPhrase = !codes.every(isCode);
  if (isPhrase) return [];
  return codes.flatMap((code): Entry[] => {
    const id = code.replace(CONDITIONAL, '$1');
    if (id === '') return [];
    const name = names.get(Number(id));
    return [[term, name ?? refuse(`line ${number} uses category ${id}, which the head lacks`)]];
  });
}

export const liwc = defineLexicon({
  name: 'liwc',
  description: "Topical categories of words: your LIWC file or, without one, WordNet's.",
  title: 'a LIWC dictionary (.dic)',
  standIn: 'wordnet.pack',
  parse(lines, refuse) {
    const end = lines.findIndex(({ text }, at) => at > 0 && text === '%');
    if (lines[0]?.text !== '%' || end < 0) {
      refuse('it must open with its categories, between two lines that hold only %');
    }
    const names = categoriesOf(lines.slice(1, end), refuse);
    return lines.slice(end + 1).flatMap((line) => entriesOf(line, names, refuse));
  },
});
