import {
  type Analysis,
  AnalysisBuilder,
  type NormalizerJob,
  type WordRules,
} from '@sumwright/core';
import type { Conventions } from './prose/conventions.js';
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

  function addSentence(found: readonly number[], starts: readonly number[]) {
    while (forms.length < tokens.length) forms.push(builder.formId(tokens[forms.length].form));
    const sentence = tagsOf || entitiesOf ? found.map((token) => tokens[token]) : [];
    const tags = tagsOf?.(sentence);
    const entities = entitiesOf?.(sentence);
    for (let at = 0; at < found.length; at++) {
      const end = starts[at] + tokens[found[at]].form.length;
      builder.addToken(forms[found[at]], starts[at], end, tags?.[at], entities?.[at]);
    }
    builder.endSentence();
  }

  for (const document of job.documents) {
    for (const { speaker, headings = [], sentences } of paragraphsOf(
      document,
      language.conventions,
    )) {
      for (const { text, level } of headings) builder.addHeading(text, level);
      builder.startParagraph(speaker);
      for (const span of sentences) {
        const found: number[] = [];
        const starts: number[] = [];
        table.read(document.text, span, found, starts);
        addSentence(found, starts);
      }
    }
    builder.endDocument();
  }
  return builder.build();
}
