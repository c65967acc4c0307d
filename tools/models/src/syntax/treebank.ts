import type { Normalizer } from '@sumwright/core';
import { FINE_TAGS, RELATIONS, type Treebank } from '@sumwright/syntax/fit';
import { align, tabularSentences, type CorpusToken } from './alignment.js';

interface Word extends CorpusToken {
  readonly tag: number;
  /** Counted through the whole file; -1 for a root. */
  readonly head: number;
  readonly relation: number;
}

const PENN_TAGS: Partial<Record<string, string>> = { VBZ: 'VBP', WDT: 'WP', WP$: 'WP' };

const indexIn = (list: readonly string[], ...choices: string[]) =>
  Math.max(0, choices.map((choice) => list.indexOf(choice)).find((index) => index >= 0) ?? 0);

function readWords(text: string): Word[][] {
  let offset = 0;
  return tabularSentences(text, 10).map((rows) => {
    // A row such as "3-4" spells the words that follow it as one, and holds the spacing of the last.
    const glued = new Set<number>();
    for (const [id, , , , , , , , , notes] of rows) {
      const [first, last = first] = id.split('-').map(Number);
      for (let word = first; word < last; word++) glued.add(word);
      if (notes.includes('SpaceAfter=No')) glued.add(last);
    }
    const words = rows
      .filter(([id]) => /^\d+$/.test(id))
      .map(([id, form, , universal, penn, , head, relation]) => ({
        form,
        spaceAfter: !glued.has(Number(id)),
        tag: indexIn(
          FINE_TAGS,
          universal === 'AUX' ? universal : (PENN_TAGS[penn] ?? penn),
          universal,
          'VB',
        ),
        head: head === '0' ? -1 : offset + Number(head) - 1,
        relation: indexIn(RELATIONS, relation, relation.split(':')[0], 'dep'),
      }));
    offset += words.length;
    return words;
  });
}

/**
 * Carries CoNLL-U trees over to the normalizer's tokens. A token that joins several words stands for
 * their head; where a word is split, the later pieces hang from the first.
 */
export function readTreebank(text: string, normalize: Normalizer): Treebank {
  const sentences = readWords(text);
  const words = sentences.flat();
  const { analysis, overlaps } = align(sentences, normalize);
  const tokenOf = new Int32Array(words.length).fill(-1);
  for (let token = overlaps.length - 1; token >= 0; token--)
    tokenOf.fill(token, ...overlaps[token]);

  const tags = new Uint8Array(overlaps.length);
  const heads = new Int32Array(overlaps.length);
  const relations = new Uint8Array(overlaps.length);
  overlaps.forEach(([first, end], token) => {
    let word = first;
    while (words[word].head >= first && words[word].head < end) word = words[word].head;
    const { tag, head, relation } = words[word];
    const isPiece = tokenOf[word] !== token;
    tags[token] = tag;
    heads[token] = isPiece ? tokenOf[word] : (tokenOf[head] ?? -1);
    relations[token] = isPiece ? RELATIONS.indexOf('flat') : relation;
  });
  return { analysis, tags, heads, relations };
}
