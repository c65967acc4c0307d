import { parseArgs } from 'node:util';
import type { RougeOptions } from '../rouge/options.js';
import { type InputFormat, inputFormatNamed } from './summary-file.js';
import { SumwrightError } from '@sumwright/core';

export const USAGE = `Usage: sumwright rouge [FLAGS] CONFIG [SYSTEM]

Stands in for ROUGE-1.5.5.pl: the same flags, the same configuration, the same output.

  -a          score every system in CONFIG, in place of one SYSTEM
  -n N        ROUGE-1 to ROUGE-N
  -x          leave out ROUGE-L
  -w WEIGHT   ROUGE-W, usually with a weight of 1.2
  -2 GAP      ROUGE-S, with at most GAP words inside a pair; -1 for any number
  -u, -U      with -2: ROUGE-SU in place of ROUGE-S, or both
  -m          stem words
  -s          leave out stop words
  -l N, -b N  read only the first N words, or bytes, of each text
  -f A|B      pool the references (default), or take the best one
  -p ALPHA    the weight of precision in F (default 0.5)
  -t 0|1|2    average over summaries (default), average over tokens, or print counts
  -c PERCENT  the confidence level (default 95)
  -r N        bootstrap samples (default 1000)
  -d          also print each summary's scores
  -z FORMAT   CONFIG lists "summary reference..." on each line; FORMAT is SPL, SEE or ISI
  -e FOLDER   accepted and not needed: the word lists are built in
  -h          print this
`;

/** What `-t` chooses. */
export type Averaging = 'summaries' | 'tokens' | 'counts';

export interface Invocation {
  readonly config: string;
  /** Absent when every system is scored. */
  readonly system?: string;
  /** Present when the configuration is a list of files. */
  readonly listFormat?: InputFormat;
  readonly rouge: RougeOptions & { readonly measures: readonly string[]; readonly alpha: number };
  readonly averaging: Averaging;
  /** As typed, since the output repeats it. */
  readonly confidence: string;
  readonly samples: number;
  readonly detailed: boolean;
  readonly notices: readonly string[];
}

type Flags = ReadonlyMap<string, string>;

const SWITCHES = [...'adhHmMsuUvx'];
const VALUED = [...'bceflnprtwz23'];
const UNSUPPORTED = new Map([
  ['3', 'Basic Elements (-3) are not supported.'],
  ['M', 'Stemming the references alone (-M) is not supported. Use -m to stem both sides.'],
]);
const MOST_SAMPLES = 1_000_000;
const LONGEST_NGRAM = 100;

const misuse = (message: string) => new SumwrightError('invalid-option', message);

function split(args: readonly string[]): { flags: Flags; operands: string[] } {
  const option = (type: 'boolean' | 'string') => (short: string) => [short, { type, short }];
  const options = Object.fromEntries([
    ...SWITCHES.map(option('boolean')),
    ...VALUED.map(option('string')),
  ]);
  // Strict parsing would refuse the negative value in `-2 -1`.
  const { tokens } = parseArgs({ args: [...args], options, strict: false, tokens: true });
  const flags = new Map<string, string>();
  const operands: string[] = [];
  for (const token of tokens) {
    if (token.kind === 'positional') operands.push(token.value);
    if (token.kind !== 'option') continue;
    const name = token.name === 'help' || token.name === 'H' ? 'h' : token.name;
    if (!Object.hasOwn(options, name)) {
      throw misuse(`Unknown flag ${token.rawName}. "sumwright rouge -h" lists the flags.`);
    }
    const refusal = UNSUPPORTED.get(name);
    if (refusal) throw misuse(refusal);
    if (operands.length > 0) throw misuse(`Put ${token.rawName} before the configuration file.`);
    if (VALUED.includes(name) && token.value === undefined) throw misuse(`-${name} needs a value.`);
    flags.set(name, token.value ?? '');
  }
  return { flags, operands };
}

function numberOf(flags: Flags, name: string, wanted: string, fits: (value: number) => boolean) {
  const text = flags.get(name);
  if (text === undefined) return undefined;
  if (/^-?[\d.]+$/.test(text) && fits(Number(text))) return Number(text);
  throw misuse(`-${name} takes ${wanted}, not "${text}".`);
}

function wholeNumberOf(flags: Flags, name: string, least: number, most = Infinity) {
  const wanted = `a whole number from ${least} ${most === Infinity ? 'up' : `to ${most}`}`;
  return numberOf(flags, name, wanted, (n) => Number.isInteger(n) && n >= least && n <= most);
}

function measuresOf(flags: Flags): string[] {
  const length = wholeNumberOf(flags, 'n', 0, LONGEST_NGRAM) ?? 0;
  const names = Array.from({ length }, (_, index) => String(index + 1));
  if (!flags.has('x')) names.push('L');
  if (numberOf(flags, 'w', 'a weight above 0', (n) => n > 0)) names.push(`W-${flags.get('w')}`);
  const gap = numberOf(flags, '2', 'a whole number', Number.isInteger);
  if (gap !== undefined) {
    const label = gap < 0 ? '*' : flags.get('2');
    if (!flags.has('u')) names.push(`S${label}`);
    if (flags.has('u') || flags.has('U')) names.push(`SU${label}`);
  }
  return names.map((name) => `ROUGE-${name}`);
}

/** The script takes these in silence, though they do not do what they seem to. */
function noticesOf(flags: Flags): string[] {
  const notices: string[] = [];
  if (!/^[AB]$/.test(flags.get('f') ?? 'A')) notices.push('-f takes A or B. Using A.');
  if (![0, 1, 2].includes(Number(flags.get('t') ?? 0)))
    notices.push('-t takes 0, 1 or 2. Using 0.');
  if ((flags.has('u') || flags.has('U')) && !flags.has('2')) notices.push('-u and -U need -2.');
  if (flags.has('v')) notices.push("-v is ignored: the script's debugging trace is not printed.");
  return notices;
}

/** Reads the script's command line. Gives nothing when it asks for help. */
export function parseFlags(args: readonly string[]): Invocation | undefined {
  const { flags, operands } = split(args);
  if (flags.has('h')) return undefined;
  if (operands.length === 0) throw misuse('Name a configuration file. See "sumwright rouge -h".');
  if (operands.length > 2) throw misuse(`Unexpected argument "${operands[2]}".`);
  const [config, named] = [operands[0], operands.at(1)];
  const list = flags.get('z');
  if (list === undefined && named === undefined && !flags.has('a')) {
    throw misuse('Name a system after the configuration file, or give -a to score them all.');
  }
  if (flags.has('l') && flags.has('b')) throw misuse('Give -l or -b, not both.');
  numberOf(flags, 'c', 'a percentage from 0 to 100', (n) => n >= 0 && n <= 100);
  const unit = Number(flags.get('t'));
  return {
    config,
    system: list !== undefined ? (named ?? 'X') : flags.has('a') ? undefined : named,
    listFormat: list === undefined ? undefined : inputFormatNamed(list, '-z'),
    rouge: {
      measures: measuresOf(flags),
      stem: flags.has('m'),
      removeStopWords: flags.has('s'),
      words: wholeNumberOf(flags, 'l', 0) || undefined,
      bytes: wholeNumberOf(flags, 'b', 0) || undefined,
      bestReference: flags.get('f') === 'B',
      alpha: numberOf(flags, 'p', 'a number from 0 to 1', (n) => n >= 0 && n <= 1) ?? 0.5,
    },
    averaging: unit === 1 ? 'tokens' : unit === 2 ? 'counts' : 'summaries',
    confidence: flags.get('c') ?? '95',
    samples: wholeNumberOf(flags, 'r', 1, MOST_SAMPLES) ?? 1000,
    detailed: flags.has('d'),
    notices: noticesOf(flags),
  };
}
