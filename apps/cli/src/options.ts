/** The options that several commands share, each declared once. */
import { GROUPINGS, type SummaryOptions } from '@sumwright/summarizer';
import { type Command, Option } from 'commander';
import { count, repeated, share, size } from './values.js';

export interface SharedOptions {
  readonly recipe?: string;
  readonly set?: string[];
  readonly plugin?: string[];
  readonly model?: string;
  readonly query?: string;
  readonly seen?: string[];
  readonly by?: SummaryOptions['by'];
  readonly trim?: boolean;
  readonly explain?: boolean;
  readonly language?: string;
  readonly words?: number;
  readonly sentences?: number;
  readonly chars?: number;
  readonly tokens?: number;
  readonly ratio?: number;
  readonly overrun?: boolean;
  readonly top?: number;
  readonly phrases?: boolean;
  readonly reader?: string;
  readonly encoding?: string;
  readonly field?: string;
  readonly withDocuments?: boolean;
  readonly format?: string;
  readonly out?: string;
  readonly maxText?: number;
  readonly maxDocuments?: number;
  readonly maxFile?: number;
}

type Name = keyof SharedOptions;
type Declaration = readonly [flags: string, help: string, parse?: (text: string) => unknown];

const OPTIONS: Readonly<Record<Name, Declaration>> = {
  recipe: ['--recipe <name|file>', 'the summarizer to use (default: "default")'],
  set: ['--set <path=value>', 'change one part of the recipe; may repeat', repeated],
  plugin: ['--plugin <module>', 'load a plugin from a file or package; may repeat', repeated],
  model: ['--model <file>', 'use a model that "sumwright train" wrote'],
  query: ['--query <text>', 'focus on a question'],
  seen: [
    '--seen <input>',
    'leave out what these documents or summaries told; may repeat',
    repeated,
  ],
  by: ['--by <group>', 'tell each under its own label'],
  trim: ['--trim', 'shorten sentences where that makes room for more'],
  explain: ['--explain', 'say why each sentence was chosen'],
  language: ['--language <tag>', 'the language of the documents, such as de (default: detected)'],
  words: ['--words <n>', 'at most this many words (default for a summary: 100)', count],
  sentences: ['--sentences <n>', 'at most this many sentences', count],
  chars: ['--chars <n>', 'at most this many characters', count],
  tokens: ['--tokens <n>', 'at most this many tokens of a language model', count],
  ratio: ['--ratio <r>', "at most this share of the input's words", share],
  overrun: ['--overrun', 'let the last sentence cross the budget'],
  top: ['--top <n>', 'the number of keywords', count],
  phrases: ['--phrases', 'give key phrases, not only single words'],
  reader: ['--reader <name>', 'read every input as this format (default: by its extension)'],
  encoding: ['--encoding <name>', 'of text without a byte-order mark (default: utf-8)'],
  field: ['--field <name>', 'the field or column that holds the text in JSON and CSV'],
  withDocuments: ['--with-documents', 'put the text that the spans index in JSON output'],
  format: ['--format <name>', 'text, markdown, json or html (default: by --out, else text)'],
  out: ['--out <file>', 'write the result to a file, whole or not at all'],
  maxText: ['--max-text <size>', 'the most text in a cluster (default: 20MB)', size],
  maxDocuments: ['--max-documents <n>', 'the most documents in a cluster (default: 100000)', count],
  maxFile: ['--max-file <size>', 'the largest file, also once unpacked (default: 200MB)', size],
};

export const MEASURES: readonly Name[] = ['words', 'sentences', 'chars', 'tokens', 'ratio'];

export const RECIPE: readonly Name[] = ['recipe', 'set', 'plugin', 'model'];
export const BUDGET: readonly Name[] = [...MEASURES, 'overrun'];
export const FILES: readonly Name[] = ['reader', 'encoding', 'field'];
export const LIMITS: readonly Name[] = ['maxText', 'maxDocuments', 'maxFile'];

/** Adds shared options, singly or in the groups above: `addOptions(command, RECIPE, 'out')`. */
export function addOptions(command: Command, ...names: (Name | readonly Name[])[]): Command {
  for (const name of names.flat()) {
    const [flags, help, parse] = OPTIONS[name];
    const option = new Option(flags, help);
    if (name === 'by') option.choices(GROUPINGS);
    if (parse) option.argParser(parse);
    if (MEASURES.includes(name)) option.conflicts(MEASURES.filter((other) => other !== name));
    command.addOption(option);
  }
  return command;
}
