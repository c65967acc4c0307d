import { AnalysisBuilder } from './analysis-builder.js';
import { tagsFor } from './late-tags.js';

test('a sentence is tagged once, when its tags or all tags are read', () => {
  const same = (word) => word;
  const rules = { wordOf: same, stemOf: same, classOf: () => 2 };
  const builder = new AnalysisBuilder([{ id: 'a', text: 'a b c' }], 'en', rules);
  for (const start of [0, 2, 4]) {
    builder.addToken(builder.formId('abc'[start / 2]), start, start + 1);
    builder.endSentence();
  }
  builder.endDocument();
  const asked = [];
  const analysis = builder.build((first) => [asked.push(first)]);
  expect([...tagsFor(analysis, 1)]).toEqual([0, 1, 0]);
  expect([...{ ...analysis.tokens }.tag]).toEqual([2, 1, 3]);
  expect(asked).toEqual([1, 0, 2]);
});
