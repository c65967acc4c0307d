import {
  type Analysis,
  type Answers,
  asFlags,
  calendarDays,
  documentRanks,
  needStories,
  type Node,
  type Readability,
  Standing,
  type Stories,
  SumwrightError,
} from '@sumwright/core/runtime';
import type { Grouping } from '../api/requests.js';
import type { Started } from '../engine/engine.js';
import type { Pipeline } from '../setup/pipeline.js';

/** Some of a cluster's documents, which get their own part of the summary. */
export interface DocumentGroup {
  /** Its place in the summary. */
  readonly place: number;
  readonly documents: readonly number[];
  readonly words: number;
  /** Its claim on the budget. A group that does not bear on the query has none. */
  readonly importance: number;
  /** A story is labelled later, from its content. */
  readonly label?: string;
}

/** The component that tells the stories apart, if this request needs one. */
export function storyFinder(pipeline: Pipeline, by: Grouping | undefined): Node | undefined {
  if (by === undefined) return pipeline.conditions.includes('query') ? undefined : pipeline.stories;
  if (by !== 'story') return undefined;
  return pipeline.stories ?? pipeline.setup.runtime.graph.resolve('annotator', needStories().ref);
}

/** Undefined when the cluster is told in one piece. `opening` lists the sentences of the answer. */
export function groupsOf(
  { pipeline, run }: Started,
  by: Grouping | undefined,
  opening: readonly number[] = [],
) {
  const { analysis } = run;
  const finder = storyFinder(pipeline, by);
  const stories = finder && run.valueOf<Stories>(finder);
  if (by === undefined && (stories?.count ?? 1) === 1) return undefined;
  const { documents, firstSentence, sentences, titles } = analysis;
  const keys = stories?.storyOf ?? (by === 'day' ? daysOf(analysis) : [...documents.keys()]);
  const members = new Map<number | string, number[]>();
  const ranks = documentRanks(documents);
  const order = [...documents.keys()].sort((a, b) => (by === 'day' ? ranks[a] - ranks[b] : 0));
  for (const at of order) {
    if (firstSentence[at] === firstSentence[at + 1]) continue;
    (members.get(keys[at]) ?? members.set(keys[at], []).get(keys[at]))?.push(at);
  }

  const chances = pipeline.answers && run.valueOf<Answers>(pipeline.answers).chances;
  const sumOver = (own: readonly number[], values: Int32Array | Float32Array) => {
    let sum = 0;
    for (const at of own)
      for (const value of values.subarray(firstSentence[at], firstSentence[at + 1])) sum += value;
    return sum;
  };
  const isJunk = (own: readonly number[]) => {
    if (!stories || !pipeline.judge || sumOver(own, sentences.words) > LONGEST_JUNK) return false;
    const { standing } = run.valueOf<Readability>(pipeline.judge);
    return own.every((at) =>
      standing
        .subarray(firstSentence[at], firstSentence[at + 1])
        .every(
          (stands, place) =>
            stands === Standing.UNFIT || sentences.words[firstSentence[at] + place] < LEAST_WORDS,
        ),
    );
  };
  const proper = [...members].filter(([, own]) => !isJunk(own));
  if (proper.length === 0 && by === undefined) return undefined;
  const groups = Array.from(proper.length > 0 ? proper : members, ([key, own]) => {
    const words = sumOver(own, sentences.words);
    // The answer's group comes first, also where it is a later word that took the likeliest one's place.
    const opens = Number(opening.some((sentence) => own.includes(sentences.document[sentence])));
    const importance = chances ? sumOver(own, chances) + opens : Math.sqrt(words * own.length);
    const label =
      by === 'day'
        ? String(key)
        : by === 'document'
          ? titles[own[0]] || documents[own[0]].id
          : undefined;
    return { documents: own, words, importance, label };
  });
  if (stories) groups.sort((a, b) => b.importance - a.importance);
  if (by === 'day') groups.sort((a, b) => (String(a.label) < String(b.label) ? -1 : 1));
  const least = chances
    ? OFF_TOPIC * groups.reduce((most, { importance }) => Math.max(most, importance), 0)
    : 0;
  return groups.map((group, place): DocumentGroup => ({
    ...group,
    place,
    importance: group.importance < least ? 0 : group.importance || Number.MIN_VALUE,
  }));
}

/** In words. An error page or a cookie notice is no story: it is short, and has no whole statement. */
const LONGEST_JUNK = 150;
const LEAST_WORDS = 4;

/** A group with less than this share of the best one's chance to answer does not bear on the query. */
const OFF_TOPIC = 0.03;

function daysOf({ documents }: Analysis): string[] {
  return calendarDays(documents).map((day, at) => {
    if (day !== undefined) return day;
    const { id } = documents[at];
    throw new SumwrightError(
      'invalid-input',
      `A summary by day needs a date on every document, and "${id}" has none that can be read. ` +
        `Give it a "date", or group by story or document ${asFlags('--by story')}.`,
    );
  });
}
