import { AnalysisBuilder, defineNormalizer, WordClass } from '@sumwright/core';

export const sample = defineNormalizer({
  name: 'sample',
  description: 'Splits at white space and punctuation, and ends a sentence at each full stop.',
  version: '1',
  normalize({ documents, language }) {
    const builder = new AnalysisBuilder(documents, language, {
      wordOf: (form) => form.toLowerCase(),
      stemOf: (word) => word,
      classOf: (word) => (/[\p{L}\p{N}]/u.test(word) ? WordClass.CONTENT : WordClass.PUNCTUATION),
    });
    for (const { text } of documents) {
      builder.startParagraph();
      for (const { 0: form, index } of text.matchAll(/[\p{L}\p{N}]+|\S/gu)) {
        builder.addToken(builder.formId(form), index, index + form.length);
        if (form === '.') builder.endSentence();
      }
      builder.endDocument();
    }
    return builder.build();
  },
});
