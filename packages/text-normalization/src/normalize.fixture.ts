import { type Analysis, type Document, type Layer, Runtime, unitsOf } from '@sumwright/core';
import textNormalization from './index.js';

type Input = string | Omit<Document, 'id'>;

export const runtime = new Runtime([textNormalization]);

export async function open(name: string | { use: string }, language = 'en') {
  const normalize = await runtime.open('normalizer', name);
  return (input: Input | Input[], layers: Layer[] = []) =>
    normalize({
      documents: [input].flat().map((entry, at) => ({
        id: `${at}`,
        ...(typeof entry === 'string' ? { text: entry } : entry),
      })),
      language,
      layers: new Set(layers),
    });
}

export function sentencesOf(analysis: Analysis): string[] {
  const units = unitsOf(analysis, 'sentence');
  return Array.from({ length: units.count }, (_, id) => units.label(id));
}

export const formsOf = ({ tokens, forms }: Analysis) =>
  Array.from(tokens.form, (id) => forms.text[id]);
export const wordsOf = ({ tokens, words }: Analysis) =>
  Array.from(tokens.word, (id) => words.text[id]);
export const stemsOf = ({ tokens, words, stems }: Analysis) =>
  Array.from(tokens.word, (id) => stems.text[words.stem[id]]);
export const speakersOf = ({ sentences, speakers }: Analysis) =>
  Array.from(sentences.speaker, (id) => speakers[id]);
