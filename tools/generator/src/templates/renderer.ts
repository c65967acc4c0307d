import { defineRenderer } from '@sumwright/core';

export const sample = defineRenderer({
  name: 'sample',
  description: 'A numbered list.',
  render({ result }) {
    const lines =
      'keywords' in result
        ? result.keywords.map(({ word }) => word)
        : result.sentences.map(({ text }) => text);
    return lines.map((line, at) => `${at + 1}. ${line}\n`).join('');
  },
});
