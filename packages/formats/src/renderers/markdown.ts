import { defineRenderer } from '@sumwright/core';
import { byId, detailsOf, labelsOf, partsOf, reasonsOf, roundedWeight } from './citation.js';
import { oneLine } from './escape.js';

/** Marks within a line, marks that start a block, and what viewers turn into links by themselves. */
const MARKUP = /[\\`*_[\]<>|~$@]|&(?=#?\w+;)|^[#+=-]|(?<=^\d{1,9})[.)]|:(?=\/\/)|(?<=\bwww)\./gi;

const escaped = (text: string) => oneLine(text).replace(MARKUP, '\\$&');

export const markdown = defineRenderer({
  name: 'markdown',
  description: 'A list of sentences, each with its file, date, and line, page or time.',
  render({ result, documents }) {
    if ('keywords' in result) {
      const rows = result.keywords.map(
        ({ word, weight }) => `| ${escaped(word)} | ${roundedWeight(weight)} |\n`,
      );
      return `| keyword | weight |\n| --- | ---: |\n${rows.join('')}`;
    }
    const sources = byId(documents);
    const items = result.sentences.map((sentence) => {
      const { text, document, location, section } = sentence;
      const source = [document, ...detailsOf(sources.get(document), location, section)].join(', ');
      const name = labelsOf(sentence)
        .map((label) => `**${escaped(label)}** `)
        .join('');
      const reasons = reasonsOf(sentence).map((reason) => `  - ${escaped(reason)}\n`);
      return `- ${name}${escaped(text)} (${escaped(source)})\n${reasons.join('')}`;
    });
    return partsOf(result)
      .map(
        ({ label, sentences }) =>
          (label === undefined ? '' : `## ${escaped(label)}\n\n`) +
          sentences.map((at) => items[at]).join(''),
      )
      .join('\n');
  },
});
