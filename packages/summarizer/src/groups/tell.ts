import {
  type Analysis,
  type Budget,
  costOfText,
  excessOf,
  type Group,
  type Notice,
  positionOf,
  type SummarySentence,
  textOf,
} from '@sumwright/core/runtime';
import type { BudgetRequest, Grouping, SummaryOptions } from '../api/requests.js';
import type { Answer } from '../engine/answer.js';
import { tooSmall } from '../engine/budgets.js';
import { nothing } from '../engine/choose.js';
import type { Engine, Job, Started } from '../engine/engine.js';
import { explainers, sentencesOf } from '../results/sentences.js';
import type { DocumentGroup } from './groups.js';
import { Part } from './part.js';
import { share } from './share.js';

interface Request {
  readonly engine: Engine;
  readonly job: Job;
  /** The job on the whole cluster. */
  readonly started: Started;
  readonly options: SummaryOptions;
  /** The answer in the whole cluster. */
  readonly answer: Answer | undefined;
}

const PLURALS: Record<Grouping, string> = { story: 'stories', day: 'days', document: 'documents' };

/**
 * Summarizes each group as a cluster of its own. A day has seen the days before it. Gives
 * undefined where stories were not asked for and none has room for a sentence that opens it.
 */
export async function tellGroups(request: Request, groups: readonly DocumentGroup[]) {
  const { engine, job, started, options, answer } = request;
  const { analysis } = started.run;
  const budget = started.run.request.budget as Budget;
  const sources = groups.map(({ documents }) => job.source.part(documents));
  const isTimeline =
    options.by === 'day' && engine.pipeline([...job.conditions, 'seen']).uses('seen');
  const name = budget.name === 'ratio' ? 'words' : (budget.name as BudgetRequest['name']);
  let least = Infinity;
  const { parts, leftOut } = await share(groups, budget, async (group, fair, amount) => {
    const own = await engine.start({
      ...job,
      source: sources[group.place],
      language: analysis.language,
      seen: isTimeline ? [...job.seen, ...sources.slice(0, group.place)] : job.seen,
      budget: {
        name,
        amount: Math.max(amount, Math.min(budget.limit, leastRoom(budget, started))),
        overrun: false,
      },
      further: options.explain ? explainers : undefined,
    });
    const part = new Part(group, own, budget, options.by && fair);
    least = Math.min(least, part.least);
    return part;
  });
  if (parts.length === 0) {
    if (leftOut > 0 && options.by === undefined) return undefined;
    if (leftOut > 0) throw tooSmall(analysis, [Math.max(least, budget.capacity + 1)], budget);
    return {
      text: '',
      sentences: [],
      ...(options.by && { groups: [] }),
      notices: nothing(started.run).notices,
    };
  }

  const told = withinLimit(
    parts.toSorted((a, b) => a.group.place - b.group.place),
    budget,
    started,
  );
  const sentences: SummarySentence[] = [];
  const labelled = told.map(({ group, label = '', started: own, chosen }): Group => {
    const first = sentences.length;
    const marked = answer?.isFound
      ? sentenceIn(analysis, own.run.analysis, group, answer.sentence)
      : undefined;
    for (const sentence of sentencesOf(own, { ...chosen, answer: marked }, options.explain))
      sentences.push(sentence);
    return {
      label,
      documents: group.documents.map((at) => analysis.documents[at].id),
      sentences: chosen.choices.map((_, at) => first + at),
    };
  });
  const notices = [
    ...leftOutNotices(leftOut + parts.length - told.length, groups.length, options.by ?? 'story'),
    ...told
      .flatMap(({ chosen }) => chosen.notices)
      .filter(({ code }) => SHARED_NOTICES.includes(code)),
  ];
  return { text: textOfParts(told), sentences, ...(options.by && { groups: labelled }), notices };
}

/** A sentence of the whole cluster by its id in a group, if it is in that group. */
function sentenceIn(whole: Analysis, part: Analysis, group: DocumentGroup, sentence = -1) {
  const place = group.documents.indexOf(whole.sentences.document[sentence]);
  return place < 0 ? undefined : part.firstSentence[place] + positionOf(whole, sentence);
}

/** A part's other notices speak of its own budget and query, and would mislead about the whole. */
const SHARED_NOTICES = ['sources-disagree', 'outdated-left-out', 'filters-relaxed'];

/** Room for a long sentence, so that one is weighed however small a group's share is. */
const leastRoom = (budget: Budget, { run }: Started) =>
  costOfText(budget, run.analysis, 'sentence '.repeat(40), 1);

const textOfParts = (parts: readonly Part[]) =>
  parts
    .map(
      ({ label, chosen }, at) =>
        (label === undefined ? '' : `${at > 0 ? '\n' : ''}${label}\n`) + textOf(chosen.choices),
    )
    .join('\n');

/** Where costs are estimates, as for tokens, the longest part gives up its last sentence until all fit. */
function withinLimit(parts: Part[], budget: Budget, { run }: Started): Part[] {
  if (budget.overrun || !budget.measure.recount) return parts;
  while (parts.length > 0 && excessOf(budget, run.analysis, textOfParts(parts), 0) > 0) {
    const longest = parts.reduce((a, b) =>
      b.chosen.choices.length >= a.chosen.choices.length ? b : a,
    );
    longest.chosen = { ...longest.chosen, choices: longest.chosen.choices.slice(0, -1) };
    parts = parts.filter(({ chosen }) => chosen.choices.length > 0);
  }
  return parts;
}

function leftOutNotices(count: number, all: number, by: Grouping): Notice[] {
  const message = `The budget has no room for ${count} of the ${all} ${PLURALS[by]}. Raise it to have each one told.`;
  return count > 0 ? [{ code: 'groups-left-out', message }] : [];
}
