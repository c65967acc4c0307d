import { type Analysis, defineAnnotator, need, unitsOf } from '@sumwright/core';
import { tabulate } from '../columns.js';

/** What headings and titles say of the text. */
export interface Outline {
  /** For each sentence, the `Role` of its section. */
  readonly role: Float32Array;
  /** For each sentence under a heading, its place in its section from 1; otherwise 0. */
  readonly inSection: Float32Array;
  /** For each content stem, the share of the documents whose title has it. */
  readonly titled: Float32Array;
}

export const needOutline = () => need.annotator<Outline>('outline');

/**
 * What a section is for, ordered by how much summaries draw on it, so that one split of a tree
 * parts the roles. A decision shares the conclusion's role, and learns from its examples.
 */
export const Role = {
  REFERENCES: -3,
  ALTERNATIVES: -2,
  METHOD: -1,
  OTHER: 0,
  RESULTS: 1,
  INTRODUCTION: 2,
  CONCLUSION: 3,
  ABSTRACT: 4,
} as const;

// prettier-ignore
const HEADINGS: readonly (readonly [role: number, words: RegExp])[] = [
  [Role.REFERENCES, /\b(?:references$|bibliograph|acknowledg|appendix|supporting info|supplementary|see also|further reading|footnotes|attendees|funding)/],
  [Role.ALTERNATIVES, /\b(?:alternatives|rejected|considered|drawbacks|unresolved|non-goals|prior art|(?:related|previous) work|^future)/],
  [Role.ABSTRACT, /^\W*(?:abstract|(?:executive )?summary|tl;?dr|synopsis|key (?:points|findings|takeaways)|highlights)\W*$/],
  [Role.CONCLUSION, /\b(?:conclu|decisions?$|outcome$|resolution$|recommendations?$|verdict|action items|next steps|summary)/],
  [Role.INTRODUCTION, /\b(?:introduction|motivation|overview|background|purpose|context$|problem$)/],
  [Role.RESULTS, /\b(?:results|findings|discussion|evaluation)/],
  [Role.METHOD, /\b(?:methods|methodology|materials|experimental|implementation|reference-level)/],
];

/** The outermost heading that has a role gives it to all below. */
export function roleOf(headings: readonly string[]): number {
  for (const heading of headings) {
    const name = heading.toLowerCase().replace(/^[\d.\s]+/, '');
    const found = HEADINGS.find(([, words]) => words.test(name));
    if (found) return found[0];
  }
  return Role.OTHER;
}

export const outline = defineAnnotator({
  name: 'outline',
  description: "The role of each sentence's section, and the stems of the titles.",
  annotate({ analysis }): Outline {
    const { sections, titles } = analysis;
    const { count, section } = analysis.sentences;
    // A document's own title says nothing of its parts.
    const named = new Set(titles);
    const roles = sections.map((headings) => roleOf(headings.filter((text) => !named.has(text))));
    const inSection = new Float32Array(count);
    for (let at = 0; at < count; at++) {
      if (section[at] > 0)
        inSection[at] = section[at] === section[at - 1] ? inSection[at - 1] + 1 : 1;
    }
    return {
      role: tabulate(count, (at) => roles[section[at]]),
      inSection,
      titled: titleShares(analysis),
    };
  },
});

function titleShares(analysis: Analysis): Float32Array {
  const { words, titles } = analysis;
  const { content } = unitsOf(analysis, 'stem');
  const shares = new Float32Array(content.length);
  for (const title of titles) {
    for (const word of new Set(title.toLowerCase().match(/[\p{L}\p{N}]+/gu))) {
      const id = words.ids.get(word);
      if (id !== undefined && content[words.stem[id]]) shares[words.stem[id]] += 1 / titles.length;
    }
  }
  return shares;
}
