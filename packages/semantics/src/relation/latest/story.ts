import { type Analysis, documentDays, positionOf, type Relations } from '@sumwright/core/runtime';
import type { PairModel } from '../model/pair-model.js';
import { mayDisagree, sharedTerms } from './signs.js';

/** A cluster's sentences in time. */
export interface Story extends Pick<Relations, 'linkBetween'> {
  readonly analysis: Analysis;
  /** Of each document. */
  readonly days: readonly number[];
  readonly model: PairModel;
  /** The sentences that are nearest by the cosine of content stems. */
  neighboursOf(sentence: number, leastCosine?: number): readonly number[];
}

/** The least chances of a conflict, for the uses that they are named after. */
export const CONFLICT = { leads: 0.4, differs: 0.6, disputes: 0.8, doubtful: 0.8 };
/** In days. Reports that lie `far` apart are often of two events that are alike. */
export const GAP = { near: 14, far: 60 };

export const dayOf = ({ analysis, days }: Story, sentence: number) =>
  days[analysis.sentences.document[sentence]];

/** The day of a document whose date is missing or cannot be read. */
const [NO_DAY] = documentDays([{ id: '', text: '' }]);

export const isDated = (story: Story, sentence: number) => dayOf(story, sentence) !== NO_DAY;

/** In words. A lead up to this long makes one claim. */
const SHORT = 26;

/** Short leads of reports that are days apart tell how one story stands, so a clear sign of change will do for them. */
export function differ(story: Story, one: number, other: number): boolean {
  const gap = Math.abs(dayOf(story, one) - dayOf(story, other));
  const areLeads = [one, other].every(
    (at) => positionOf(story.analysis, at) === 0 && story.analysis.sentences.words[at] <= SHORT,
  );
  const { conflict } = story.linkBetween(one, other);
  const [first, second] = [one, other].map(story.model.statementOf);
  // Deep in a report, one word in common seldom means one matter.
  const isSlight = conflict < CONFLICT.doubtful && !areLeads && sharedTerms(first, second) < 2;
  if (conflict >= CONFLICT.differs) return !isSlight;
  const isNear = areLeads && gap > 0 && gap <= GAP.near && conflict >= CONFLICT.leads;
  return isNear && mayDisagree(first, second);
}
