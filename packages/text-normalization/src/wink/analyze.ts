import { type Analysis, AnalysisBuilder, type NormalizerJob } from '@sumwright/core';
import { ENGLISH } from '../prose/conventions.js';
import { paragraphsOf } from '../prose/paragraphs.js';
import { forEachRun } from '../words/runs.js';
import { englishRules } from '../words/english.js';
import { entitiesOf, type Lexeme, tagsOf } from './internals.js';
import { splitRun } from './pieces.js';

export function analyze({ documents, language, layers }: NormalizerJob): Analysis {
  const builder = new AnalysisBuilder(documents, language, englishRules);
  const lexemes: Lexeme[] = [];
  const forms: number[] = [];
  const starts: number[] = [];
  const ends: number[] = [];
  let size = 0;
  const addRun = (run: string, start: number) => {
    for (const { form, offset, lexeme } of splitRun(run)) {
      lexemes[size] = lexeme;
      forms[size] = builder.formId(form);
      starts[size] = start + offset;
      ends[size++] = start + offset + form.length;
    }
  };

  for (const document of documents) {
    for (const { speaker, sentences } of paragraphsOf(document, ENGLISH)) {
      builder.startParagraph(speaker);
      for (const span of sentences) {
        size = 0;
        forEachRun(document.text, span, addRun);
        const sentence = layers.size > 0 ? lexemes.slice(0, size) : [];
        const tags = layers.has('tags') ? tagsOf(sentence) : undefined;
        const entities = layers.has('entities') ? entitiesOf(sentence) : undefined;
        for (let at = 0; at < size; at++) {
          builder.addToken(forms[at], starts[at], ends[at], tags?.[at], entities?.[at]);
        }
        builder.endSentence();
      }
    }
    builder.endDocument();
  }
  return builder.build();
}
