import { createRandom, randomInteger, shuffle } from '@sumwright/numerics';
import { layOut } from './layout.js';

/** Words and bytes that tokenizers, stemmers and limits disagree on. */
const ODD_WORDS = [
  ...`U.S. don't well-known -- $5 3.5% café İzmir K το 北京 😀 <b> & _cn_ constructor better geese comics`.split(
    ' ',
  ),
  ...`yyy skies agreed dying agreements conditionally news first 1990s`.split(' '),
  ...['\t', ' ', '\r', '\v', '\u00a0', '\u0085', '\ufeff'],
];

const SENTENCE_MARKUP: Record<string, (sentence: string, n: number) => string> = {
  SPL: (sentence) => sentence,
  SEE: (sentence, n) =>
    `<a ${n % 2 ? 'size="9" ' : ''}name="${n}">[${n}]</a> <a href="#${n}" id=${n}>${sentence}${n % 5 === 3 ? '' : '</a>'}`,
  ISI: (sentence, n) => `<S SNTNO="${n}">${sentence}</S>`,
};

/** Writes seeded random summaries into `folder`, and gives a random command line that scores them. */
export function randomCase(seed: number, vocabulary: readonly string[], folder: string): string[] {
  const random = createRandom(seed);
  const upTo = (most: number) => randomInteger(random, most + 1);
  const pick = <Item>(items: readonly Item[]) => items[upTo(items.length - 1)];
  const times = <Item>(length: number, make: (index: number) => Item) =>
    Array.from({ length }, (_, index) => make(index));

  // Few distinct words make many matches, and many ties between alignments.
  const words = times(pick([3, 8, 30]), () => pick(random() < 0.3 ? ODD_WORDS : vocabulary));
  const format = pick(['SPL', 'SPL', 'SEE', 'ISI']);
  const sentence = () => pick(['', '', '', ' ']) + times(upTo(25), () => pick(words)).join(' ');
  const text = (sentences: string[]) =>
    Buffer.from(
      sentences.map(SENTENCE_MARKUP[format]).join(pick(['\n', '\n', '\r\n', '\n\n'])),
      pick(['utf8', 'utf8', 'utf8', 'latin1'] as const),
    );
  const prefix = pick(['', '', 'd']);
  const items = times(1 + upTo(11), (index) => ({
    id: `${prefix}${index + 1}`,
    summaries: ['b', '10', 'A']
      .slice(0, index === 0 ? 3 : 1 + upTo(2))
      .map((system) => [system, text(times(upTo(4), sentence))] as const),
    // The script divides by zero on an empty reference under -w.
    references: times(1 + upTo(3), () =>
      text([`zinc ${pick(vocabulary)}`, sentence(), ...times(upTo(3), sentence)]),
    ),
  }));
  const { config, list } = layOut(folder, items, format);

  const choices = [
    ['-n 1', '-n 2', '-n4', '-n 9', '-n 0', '-dn 3'],
    ['-m', '-ms', '-s', '-mx'],
    ['-w 1.2', '-w1.20', '-w 2', '-w 0.7', '-w 1'],
    ['-2 4', '-2 -1', '-24', '-2 0', '-2-1'],
    ['-u', '-U', '-uU'],
    [`-l ${upTo(40)}`, `-b ${2 + upTo(200)}`],
    ['-f A', '-f B', '-fB'],
    ['-p 0', '-p 0.2', '-p 1', '-p .75'],
    ['-t 0', '-t 1', '-t 2', '-t1'],
    ['-c 90', '-c 100', '-c 0', '-c 99.5'],
    ['-d'],
  ];
  const flags = choices.filter(() => random() < 0.65).map(pick);
  flags.push(`-r ${pick([1, 2, 7, 50, 333])}`);
  shuffle(flags, random);
  const operands = pick([
    ['-a', config],
    ['-a', config],
    [config, '10'],
    ['-z', format, list],
    ['-z', format.toLowerCase(), list, 'mine'],
  ]);
  return [...flags.join(' ').split(' '), ...operands];
}
