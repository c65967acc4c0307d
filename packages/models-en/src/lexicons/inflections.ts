/** The regular plural of a noun, or third person of a verb. */
export function withS(word: string): string {
  if (/[^aeiou]y$/.test(word)) return `${word.slice(0, -1)}ies`;
  return /(?:[sxz]|[cs]h)$/.test(word) ? `${word}es` : `${word}s`;
}

/** Whether a last consonant doubles depends on stress, which spelling shows only for one syllable. */
function stemsOf(verb: string): string[] {
  if (!/(?:^|[^aeiou]|qu)[aeiou][^aeiouwxy]$/.test(verb)) return [verb];
  const doubled = verb + verb.slice(-1);
  return /^(?:[^aeiou]*|s?qu)[aeiou].$/.test(verb) ? [doubled] : [verb, doubled];
}

/** The regular inflections of a verb. */
export function conjugations(verb: string): string[] {
  const stems = stemsOf(verb);
  return [
    withS(verb),
    ...stems.map((stem) => `${stem.replace(/e$/, '').replace(/(?<=[^aeiou])y$/, 'i')}ed`),
    ...stems.map((stem) => `${stem.replace(/ie$/, 'y').replace(/(?<=.[^eo])e$/, '')}ing`),
  ];
}
