/** The first stage: a linear model over a block's shape and the names of the elements around it. */
import { type Box, type Line, namesOf, type Outline, summer } from './outline.js';

export type CueWeights = ReadonlyMap<string, number>;

export interface Cues {
  readonly ofBox: readonly (readonly string[])[];
  readonly ofLine: readonly (readonly string[])[];
}

/** The words of `postBody related-links`. Their first letters serve for compounds and plurals. */
const WORD = /[A-Z]?[a-z]{2,}|[A-Z]{2,}/g;
const STEM_LENGTH = 7;

/** Blocks. What a larger box holds beside them says little about each. */
const SMALL_BOX = 5;
/** Characters. A longer address spells a headline. */
const LONGEST_ADDRESS = 60;

const stemsOf = (names: string) =>
  names.match(WORD)?.map((word) => word.slice(0, STEM_LENGTH).toLowerCase()) ?? [];

/** A button marks a form, a picture a caption, and a link to `/newsletter` an offer. */
function innerCues({ inner, first, end }: Box): string[] {
  if (end - first > SMALL_BOX) return [];
  const cues = inner.flatMap((element) => {
    const { href = '' } = element.attributes;
    const address = href.length > LONGEST_ADDRESS ? [] : stemsOf(href);
    return [`<${element.name}>`, ...stemsOf(namesOf(element)), ...address];
  });
  return Array.from(new Set(cues), (cue) => `holds ${cue}`);
}

function cuesOfLine({ block, size, isFinished, box }: Line): string[] {
  const length = Math.min(Math.floor(Math.log2(size)), 9);
  return [
    `${block.kind} of length ${length}${isFinished ? ', finished' : ''}`,
    `linked ${Math.round(4 * block.linked)}${length > 5 ? ', long' : ''}`,
    `is ${box.tag}`,
  ];
}

export function cuesOf({ lines, boxes }: Outline): Cues {
  const proseIn = summer(
    lines.map(({ size, block }) => (size > 50 ? size * (1 - block.linked) : 1)),
  );
  const prose = proseIn({ first: 0, end: lines.length }) || 1;
  const stems = boxes.map(({ names }) => new Set(stemsOf(names)));
  const ofBox = boxes.map((box) => {
    const { id, tag, parent } = box;
    const words = [...stems[id]].filter((stem) => !parent || !stems[parent.id].has(stem));
    if (tag !== 'div' && tag !== parent?.tag) words.push(`<${tag}>`);
    // `sidebar` names a sidebar on a small box, but on one that holds the page it names a layout.
    const scale = proseIn(box) > prose / 2 ? 'large' : 'small';
    return words.map((word) => `${scale} ${word}`).concat(innerCues(box));
  });
  return { ofBox, ofLine: lines.map(cuesOfLine) };
}

export interface CueScores {
  /** Log-odds that each line is in the article, less a constant. */
  readonly ofLine: readonly number[];
  /** For each box: its own cues' score, and the sum, least and greatest of those from the root to it. */
  readonly ofBox: readonly { own: number; sum: number; least: number; most: number }[];
}

export function scoreCues({ lines, boxes }: Outline, cues: Cues, weights: CueWeights): CueScores {
  const scoreOf = (list: readonly string[]) =>
    list.reduce((sum, cue) => sum + (weights.get(cue) ?? 0), 0);
  const ofBox: CueScores['ofBox'][number][] = [];
  for (const { id, parent } of boxes) {
    const own = scoreOf(cues.ofBox[id]);
    const { sum, least, most } = parent ? ofBox[parent.id] : { sum: 0, least: 0, most: 0 };
    ofBox.push({ own, sum: sum + own, least: Math.min(least, own), most: Math.max(most, own) });
  }
  const bias = weights.get('bias') ?? 0;
  const ofLine = lines.map(({ box }, at) => bias + ofBox[box.id].sum + scoreOf(cues.ofLine[at]));
  return { ofLine, ofBox };
}
