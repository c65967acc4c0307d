import {
  type Analysis,
  type Choice,
  defineOrderer,
  documentDays,
  documentRanks,
  listAt,
  type Lists,
  needReadability,
  positionOf,
} from '@sumwright/core/runtime';
import { Context } from '../context.js';

export const narrative = defineOrderer({
  name: 'narrative',
  description: 'Opens with a sentence that stands alone, then goes by date and position.',
  needs: { readability: needReadability() },
  order({ analysis, choices, needs: { readability } }) {
    const ranks = documentRanks(analysis.documents);
    const inOrder = choices.toSorted(
      ({ candidate: a }, { candidate: b }) =>
        ranks[a.document] - ranks[b.document] || a.sentence - b.sentence,
    );
    if (analysis.documents.length === 1 || choices.length === 0) return inOrder;

    const { standing } = readability;
    const runs = runsOf(inOrder, readability.antecedents);
    const lead = leadOf(runs, analysis, standing);
    const isBehindLead = ([{ candidate }]: Choice[]) =>
      candidate.document === lead[0].candidate.document &&
      candidate.sentence > lead[0].candidate.sentence;
    const others = runs.filter((run) => run !== lead && !isBehindLead(run));

    // A run waits until those before it have introduced what it presumes.
    const context = new Context(analysis, readability, standing[lead[0].candidate.sentence]);
    const ordered: Choice[] = [];
    const waiting: Choice[][] = [];
    const isReady = (run: Choice[]) => {
      const lacks = run.map(({ candidate }) => {
        const lack = context.lackOf(candidate.sentence);
        context.add(candidate.sentence);
        return lack;
      });
      run.forEach(() => context.takeBack());
      return lacks.every((lack) => lack < 0);
    };
    for (const run of [lead, ...runs.filter(isBehindLead), ...others]) {
      waiting.push(run);
      for (let at; (at = waiting.findIndex(isReady)) >= 0;) {
        for (const choice of waiting.splice(at, 1)[0]) {
          ordered.push(choice);
          context.add(choice.candidate.sentence);
        }
      }
    }
    return [...ordered, ...waiting.flat()];
  },
});

/** Of the runs that stand best, the earliest; among those of one day, the one that tells most. */
function leadOf(runs: readonly Choice[][], analysis: Analysis, standing: Uint8Array): Choice[] {
  // A document's first sentence was written to be read first.
  const need = ({ candidate: { sentence } }: Choice) =>
    2 * standing[sentence] + Math.sign(positionOf(analysis, sentence));
  const days = documentDays(analysis.documents);
  const isBetter = (one: Choice, best: Choice) =>
    need(one) === need(best)
      ? days[one.candidate.document] === days[best.candidate.document] && one.score > best.score
      : need(one) < need(best);
  return runs.reduce((best, run) => (isBetter(run[0], best[0]) ? run : best));
}

/**
 * Cuts the choices wherever no later sentence has its antecedent before the cut. A run moves as a
 * whole, so nothing from another document comes between a sentence and its antecedent.
 */
function runsOf(inOrder: readonly Choice[], antecedents: Lists): Choice[][] {
  const places = new Map(inOrder.map(({ candidate }, at) => [candidate.sentence, at]));
  const starts: number[] = [];
  inOrder.forEach(({ candidate }, at) => {
    const own = Array.from(
      listAt(antecedents, candidate.sentence),
      (other) => places.get(other) ?? -1,
    );
    const nearest = Math.max(-1, ...own);
    if (nearest < 0) starts.push(at);
    else while (starts[starts.length - 1] > nearest) starts.pop();
  });
  return starts.map((start, at) => inOrder.slice(start, starts[at + 1]));
}
