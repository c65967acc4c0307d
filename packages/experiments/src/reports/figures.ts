import type { Notice } from '@sumwright/core';
import { counted } from '@sumwright/formats';
import type { Settings } from '../evaluate/options.js';
import type { Estimate, SystemResult } from '../evaluate/scoresheet.js';
import type { Section } from './report.js';

export const ABSENT = '-';

/** How one score is written: as a percentage if it never leaves the range from 0 to 1. */
export function notationOf(score: string, systems: readonly SystemResult[]) {
  const isShare = systems.every(({ perCluster }) =>
    (perCluster[score] ?? []).every((value) => value === null || (value >= 0 && value <= 1)),
  );
  const factor = isShare ? 100 : 1;
  const figure = (value: number) => (value * factor).toFixed(2);
  const signed = (value: number) => (value > 0 ? '+' : '') + figure(value);
  return {
    label: isShare ? `${score} %` : score,
    figure,
    signed,
    scaled: ({ mean, low, high }: Estimate) => ({
      mean: mean * factor,
      low: low * factor,
      high: high * factor,
    }),
    estimate: ({ mean, low, high }: Estimate) =>
      `${figure(mean)} [${figure(low)}, ${figure(high)}]`,
    difference: ({ mean, low, high }: Estimate) =>
      `${signed(mean)} [${signed(low)}, ${signed(high)}]`,
  };
}

export const pValue = (p: number) => (p < 0.001 ? '<0.001' : p.toFixed(3));

/** The field's main measure (Owczarzak et al. 2012), unless the caller chose the scores. */
export const mainScore = (headlines: readonly string[], { scores }: Settings): string | undefined =>
  headlines.find((score) => !scores && score.startsWith('ROUGE-2 ')) ?? headlines.at(0);

/** What was scored, such as "Summaries of 100 words on 50 clusters". */
export function subjectOf({ task, request }: Settings, clusters: number): string {
  const { words, sentences, chars, tokens, ratio, overrun } = request;
  const [budget = `${ratio} of the input`] = Object.entries({
    word: words,
    sentence: sentences,
    character: chars,
    token: tokens,
  }).flatMap(([unit, amount]) => (amount === undefined ? [] : counted(amount, unit)));
  if (task === 'compress') {
    const hasBudget = (words ?? sentences ?? chars ?? tokens ?? ratio) !== undefined;
    return `Compression ${hasBudget ? `to ${budget}` : 'without a budget'} on ${counted(clusters, 'question')}`;
  }
  const what =
    task === 'keywords' ? 'Keywords' : `Summaries of ${budget}${overrun ? ', with overrun,' : ''}`;
  return `${what} on ${counted(clusters, 'cluster')}`;
}

/** A page holds its notices, since it is read away from the terminal that showed them. */
export const noticeSections = (notices: readonly Notice[]): Section[] =>
  notices.length > 0
    ? [{ heading: 'Notices', notes: [...new Set(notices.map(({ message }) => message))] }]
    : [];
