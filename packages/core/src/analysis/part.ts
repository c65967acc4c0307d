import type { Analysis } from './analysis.js';
import { AnalysisBuilder } from './analysis-builder.js';

/** The analysis of some of a cluster's documents, without reading them again. */
export function partOfAnalysis(whole: Analysis, documents: readonly number[]): Analysis {
  const { sentences, tokens, forms, words, stems, firstSentence } = whole;
  const idOf = (word: string) => words.ids.get(word) as number;
  const builder = new AnalysisBuilder(
    documents.map((document) => whole.documents[document]),
    whole.language,
    {
      wordOf: (form) => words.text[forms.word[forms.ids.get(form) as number]],
      stemOf: (word) => stems.text[words.stem[idOf(word)]],
      classOf: (word) => words.class[idOf(word)],
    },
  );
  const formIds = new Int32Array(forms.text.length).fill(-1);
  for (const document of documents) {
    builder.addHeading(whole.titles[document], 0);
    for (let at = firstSentence[document]; at < firstSentence[document + 1]; at++) {
      if (sentences.section[at] !== sentences.section[at - 1]) {
        whole.sections[sentences.section[at]].forEach((text, depth) =>
          builder.addHeading(text, depth + 1),
        );
      }
      if (sentences.paragraph[at] !== sentences.paragraph[at - 1]) {
        builder.startParagraph(whole.speakers[sentences.speaker[at]]);
      }
      for (let token = sentences.firstToken[at]; token < sentences.firstToken[at + 1]; token++) {
        const form = tokens.form[token];
        if (formIds[form] < 0) formIds[form] = builder.formId(forms.text[form]);
        builder.addToken(
          formIds[form],
          tokens.start[token],
          tokens.end[token],
          tokens.tag[token],
          tokens.entity[token],
        );
      }
      builder.endSentence();
    }
    builder.endDocument();
  }
  return builder.build();
}
