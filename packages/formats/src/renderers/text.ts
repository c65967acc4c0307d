import { defineRenderer } from '@sumwright/core';
import { oneLine, printable } from './escape.js';

export const text = defineRenderer({
  name: 'text',
  description: 'One sentence or keyword a line.',
  render({ result }) {
    if ('keywords' in result) {
      return result.keywords.map(({ word }) => `${oneLine(word)}\n`).join('');
    }
    return result.text && `${printable(result.text)}\n`;
  },
});
