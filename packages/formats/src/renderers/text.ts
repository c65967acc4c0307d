import { defineRenderer, type SummarySentence } from '@sumwright/core';
import { reasonsOf } from './citation.js';
import { oneLine, printable } from './escape.js';

function explained(sentence: SummarySentence): string {
  const { speaker, text, document } = sentence;
  const notes = [`from: ${document}`, ...reasonsOf(sentence)];
  const lines = [speaker ? `${speaker}: ${text}` : text, ...notes].map(oneLine);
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
      return result.sentences.map(explained).join('');
    }
    return result.text && `${printable(result.text)}\n`;
  },
});
