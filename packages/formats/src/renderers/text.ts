import { defineRenderer, type SummarySentence } from '@sumwright/core';
import { labelsOf, partsOf, reasonsOf } from './citation.js';
import { oneLine, printable } from './escape.js';

function explained(sentence: SummarySentence): string {
  const { text, document, section = [] } = sentence;
  const notes = [`from: ${[document, ...section].join(' › ')}`, ...reasonsOf(sentence)];
  const lines = [[...labelsOf(sentence), text].join(' '), ...notes].map(oneLine);
  return `${lines.join('\n    ')}\n`;
}

export const text = defineRenderer({
  name: 'text',
  description: 'One sentence or keyword a line.',
  render({ result }) {
    if ('keywords' in result) {
      return result.keywords.map(({ word }) => `${oneLine(word)}\n`).join('');
    }
    if (result.sentences.some(({ explanation }) => explanation)) {
      return partsOf(result)
        .map(
          ({ label, sentences }) =>
            (label === undefined ? '' : `${oneLine(label)}\n`) +
            sentences.map((at) => explained(result.sentences[at])).join(''),
        )
        .join('\n');
    }
    return result.text && `${printable(result.text)}\n`;
  },
});
