import { defineResource } from '@sumwright/core';
import { readPack } from './data-files.js';

const packed = (name: string, description: string) =>
  defineResource({ name, description, english: true, load: () => readPack(`${name}.pack`) });

/** What `@sumwright/syntax` reads. That package knows their contents. */
export const syntaxResources = [
  packed('word-classes', 'Classes of words that keep the same company in news.'),
  packed('retagger', 'Weights that refine part-of-speech tags.'),
  packed('parser', 'Weights of the dependency parser.'),
  packed('arc-labeller', "Weights that name the parser's arcs."),
  packed('entity-tagger', 'Weights of the tagger of people, organizations and places.'),
];
