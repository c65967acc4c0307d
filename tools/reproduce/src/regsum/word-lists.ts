import type { Keywords } from '@sumwright/summarizer';

/** Lists of words are too long for a table's cells, so each pair becomes two lines. */
export function listsBeside(label: string, { keywords }: Keywords, published: string): string[] {
  const ours = keywords.map(({ word }) => word.toLowerCase());
  const theirs = published.split(' ');
  const shared = ours.filter((word) => theirs.includes(word)).length;
  return [`${label}: ${ours.join(' ')}`, `(${shared} of ${ours.length} shared with: ${published})`];
}
