import {
  defineResource,
  type Lexicon,
  nodeFor,
  SumwrightError,
  unreadable,
  z,
} from '@sumwright/core/runtime';
import { readPack } from '../data-files.js';
import { type Entry, lexiconOf, type PackedLexicon, packLexicon } from './lexicon.js';

/** Bytes. MPQA's lexicon has 0.7 MB, and LIWC's largest less. */
const LARGEST_FILE = 32 * 2 ** 20;

export interface Line {
  /** Trimmed, and never empty. */
  readonly text: string;
  readonly number: number;
}

/** Stops the reading. A cause never quotes the file, which need not be a lexicon at all. */
export type Refuse = (cause: string) => never;

export interface LexiconFormat {
  readonly name: string;
  readonly description: string;
  /** For messages: "an MPQA lexicon (.tff)". */
  readonly title: string;
  /** The shipped file that serves when the user names none. */
  readonly standIn: string;
  parse(lines: readonly Line[], refuse: Refuse): Entry[];
}

/** A lexicon that cannot be redistributed: the user's own copy, or else an open stand-in. */
export const defineLexicon = ({ name, description, title, standIn, parse }: LexiconFormat) =>
  defineResource({
    name,
    description,
    english: true,
    options: { file: z.string().min(1).optional().describe(`The path of ${title}.`) },
    async load({ options: { file } }): Promise<Lexicon> {
      if (file === undefined) return lexiconOf(await readPack<PackedLexicon>(standIn));
      const refuse: Refuse = (cause) => {
        throw new SumwrightError('invalid-input', `Cannot use ${file} as ${title}: ${cause}.`);
      };
      const entries = parse(await linesOf(file, refuse), refuse);
      if (entries.length === 0) refuse('it lists no words');
      return lexiconOf(packLexicon(entries.map(([term, category]) => [spelled(term), category])));
    },
  });

/** As the normalizer spells words. */
const spelled = (term: string) => term.replaceAll('’', "'").toLowerCase().normalize();

async function linesOf(file: string, refuse: Refuse): Promise<Line[]> {
  const fail = (cause: unknown) => Promise.reject(unreadable(file, cause));
  const { fs } = nodeFor(file, 'Leave out "file" to use the stand-in.');
  const status = await fs.stat(file).catch(fail);
  if (!status.isFile()) refuse('it is not a file');
  if (status.size > LARGEST_FILE) refuse(`it is larger than ${LARGEST_FILE / 2 ** 20} MB`);
  const bytes = await fs.readFile(file).catch(fail);
  const { legacyHookDecode } = await import('@exodus/bytes/encoding-lite.js');
  const text = legacyHookDecode(bytes);
  if (/[\0\ufffd]/.test(text)) refuse('it is not UTF-8 text. If it is text, save it as UTF-8');
  return text
    .split(/\r\n?|\n/)
    .map((line, at) => ({ text: line.trim(), number: at + 1 }))
    .filter((line) => line.text !== '');
}
