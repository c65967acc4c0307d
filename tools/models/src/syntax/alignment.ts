import type { Analysis, Normalizer, Span } from '@sumwright/core';

/** A token as a corpus gives it. */
export interface CorpusToken {
  readonly form: string;
  readonly spaceAfter: boolean;
}

/** A corpus as the normalizer reads it. Corpus tokens are numbered through all sentences. */
export interface Alignment {
  readonly analysis: Analysis;
  /** For each of the normalizer's tokens, the range of corpus tokens that it overlaps. */
  readonly overlaps: readonly Span[];
}

/** Models must learn from the tokens and tags that they will be given, not from the corpus's own. */
export function align(
  sentences: readonly (readonly CorpusToken[])[],
  normalize: Normalizer,
): Alignment {
  let text = '';
  const ends: number[] = [];
  const spans = sentences.map((sentence): Span => {
    const start = text.length;
    for (const { form, spaceAfter } of sentence) {
      ends.push((text += form).length);
      if (spaceAfter) text += ' ';
    }
    text += '\n\n';
    return [start, ends[ends.length - 1]];
  });
  const analysis = normalize({
    documents: [{ id: 'corpus', text, sentences: spans }],
    language: 'en',
    layers: new Set(['tags', 'entities']),
  });
  let first = 0;
  const overlaps = Array.from(analysis.tokens.start, (start, token): Span => {
    while (ends[first] <= start) first++;
    let last = first;
    while (ends[last] < analysis.tokens.end[token]) last++;
    return [first, last + 1];
  });
  return { analysis, overlaps };
}

/** The sentences of a file with a token on each line, in `width` fields with tabs between. */
export function tabularSentences(text: string, width: number): string[][][] {
  const sentences: string[][][] = [[]];
  text.split(/\r\n?|\n/).forEach((line, index) => {
    const fields = line.trimEnd().split('\t');
    if (line.trim() === '') sentences.push([]);
    else if (fields.length === width) sentences[sentences.length - 1].push(fields);
    else if (!line.startsWith('#')) {
      throw new Error(`line ${index + 1} has ${fields.length} fields between tabs, not ${width}`);
    }
  });
  const filled = sentences.filter((rows) => rows.length > 0);
  if (filled.length === 0) throw new Error('it holds no sentences');
  return filled;
}
