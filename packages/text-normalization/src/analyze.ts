import {
  type Analysis,
  AnalysisBuilder,
  IntList,
  type NormalizerJob,
  type WordRules,
} from '@sumwright/core/runtime';
import type { Conventions } from './prose/conventions.js';
import { partsOf } from './prose/long-text.js';
import { paragraphsOf } from './prose/paragraphs.js';
import { RunTable, type Token } from './words/run-table.js';

/** What one normalizer does differently from another. */
export interface Language<Kind extends Token> {
  readonly conventions: Conventions;
  readonly rules: WordRules;
  /** The tokens of a run of characters that has no white space. */
  split(run: string): readonly Kind[];
  tagsOf?(sentence: readonly Kind[]): ArrayLike<number>;
  entitiesOf?(sentence: readonly Kind[]): ArrayLike<number>;
}

export function analyze<Kind extends Token>(
  job: NormalizerJob,
  language: Language<Kind>,
): Analysis {
  const builder = new AnalysisBuilder(job.documents, job.language, language.rules);
  const table = new RunTable(language.split);
  const { tokens } = table;
  const tagsOf = job.layers.has('tags') ? language.tagsOf : undefined;
  const entitiesOf = job.layers.has('entities') ? language.entitiesOf : undefined;
  const forms: number[] = [];

  /** For each token of the analysis, its index in `tokens`, if it is to be tagged. */
  const toTag = new IntList();
  const found = new IntList();
  const starts = new IntList();

  function addSentence() {
    while (forms.length < tokens.length) forms.push(builder.formId(tokens[forms.length].form));
    const entities = entitiesOf?.(tokensAt(tokens, found, 0, found.length));
    for (let at = 0; at < found.length; at++) {
      const token = found.at(at);
      const start = starts.at(at);
      builder.addToken(forms[token], start, start + tokens[token].form.length, 0, entities?.[at]);
      if (tagsOf) toTag.push(token);
    }
    builder.endSentence();
    found.length = starts.length = 0;
  }

  for (const document of job.documents) {
    for (const [part, offset] of partsOf(document)) {
      const paragraphs = paragraphsOf(part, language.conventions);
      for (const { speaker, headings = [], sentences } of paragraphs) {
        for (const { text, level } of headings) builder.addHeading(text, level);
        builder.startParagraph(speaker);
        for (const [from, to] of sentences) {
          table.read(document.text, [offset + from, offset + to], found, starts);
          addSentence();
        }
      }
    }
    builder.endDocument();
  }
  return builder.build(tagsOf && taggerOf(tagsOf, tokens, toTag));
}

/** It outlives the reading, and so is made apart from all that the reading holds. */
const taggerOf =
  <Kind>(tagsOf: (sentence: Kind[]) => ArrayLike<number>, tokens: readonly Kind[], ids: IntList) =>
  (first: number, end: number) =>
    tagsOf(tokensAt(tokens, ids, first, end));

function tokensAt<Kind>(tokens: readonly Kind[], ids: IntList, first: number, end: number): Kind[] {
  const sentence: Kind[] = [];
  for (let at = first; at < end; at++) sentence.push(tokens[ids.at(at)]);
  return sentence;
}
