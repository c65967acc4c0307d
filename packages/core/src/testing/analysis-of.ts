import { AnalysisBuilder } from '../analysis/analysis-builder.js';
import { type Analysis, Tag, WordClass } from '../analysis/analysis.js';
import type { Document } from '../input/document.js';

export type Texts = readonly (string | Omit<Document, 'id'>)[];

export const documentsOf = (texts: Texts): Document[] =>
  texts.map((text, at) => ({ id: String(at), ...(typeof text === 'string' ? { text } : text) }));

const STOP_WORDS = new Set(['the', 'a', 'of', 'in', 'and', 'it', 'is']);

/** A full stop ends a sentence, a stem is the word less its final s, and `fell/VERB` has a tag. */
export function analysisOf(texts: Texts): Analysis {
  const documents = documentsOf(texts);
  const builder = new AnalysisBuilder(documents, 'en', {
    wordOf: (form) => form.toLowerCase(),
    stemOf: (word) => word.replace(/(?<=..)s$/, ''),
    classOf(word) {
      if (STOP_WORDS.has(word)) return WordClass.STOP;
      return /\w/.test(word) ? WordClass.CONTENT : WordClass.PUNCTUATION;
    },
  });
  for (const { text } of documents) {
    builder.startParagraph();
    for (const { 0: token, index } of text.matchAll(/[\w/]+|\S/g)) {
      const [form, tag = 'X'] = token.split('/');
      const end = index + form.length;
      builder.addToken(builder.formId(form), index, end, Tag[tag as keyof typeof Tag]);
      if (form === '.') builder.endSentence();
    }
    builder.endDocument();
  }
  return builder.build();
}
