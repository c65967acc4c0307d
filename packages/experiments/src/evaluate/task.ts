import { isSumwrightError, type Notice, SumwrightError, toCluster } from '@sumwright/core/runtime';
import { followChains, orThrow } from '@sumwright/formats';
import type { ClusterEntry } from '@sumwright/summarizer';
import type { Scoresheet } from './scoresheet.js';
import type { System } from './systems.js';

/** A way to score systems, which `evaluate` and `ablate` share. */
export interface Task {
  /** Records the scores of each system on one cluster. */
  score(cluster: ClusterEntry, systems: readonly System[], sheet: Scoresheet): Promise<void>;
  /** Whether a score is shown and tested when the caller names none. */
  isHeadline(score: string): boolean;
}

const MEANINGS = {
  references: 'summaries by people, to compare with',
  answers: 'strings, any of which answers its query',
};

/** What a task compares with. */
export const truthOf = (task = 'summary') => (task === 'compress' ? 'answers' : 'references');

/** The clusters that have the field, each with those that it follows. Without a field, all of them. */
export async function scorableClusters(
  given: readonly ClusterEntry[],
  field: keyof typeof MEANINGS | undefined,
  source = 'the data',
) {
  const clusters: readonly ClusterEntry[] = given.map(toCluster);
  const ids = new Set<string>();
  for (const { id } of clusters) {
    if (ids.has(id))
      throw new SumwrightError('invalid-input', `Two clusters of ${source} have the id "${id}".`);
    ids.add(id);
  }
  let chained = clusters;
  if (clusters.some(({ follows, earlier }) => follows !== undefined && !earlier)) {
    const entries: ClusterEntry[] = [];
    for await (const entry of followChains(() => clusters)) entries.push(orThrow(entry));
    chained = entries;
  }
  const scorable = chained
    .map((cluster) => ({
      ...cluster,
      references: cluster.references?.filter(({ text }) => text.trim() !== ''),
    }))
    .filter((cluster) => !field || cluster[field]?.length);
  if (field && scorable.length === 0) {
    const message = `No cluster of ${source} has "${field}": ${MEANINGS[field]}.`;
    throw new SumwrightError('invalid-input', message);
  }
  const message = `${clusters.length - scorable.length} of ${clusters.length} clusters have no ${field}, and are left out.`;
  const notices: Notice[] =
    scorable.length < clusters.length ? [{ code: `no-${field}`, message }] : [];
  return { scorable, notices };
}

/** A recipe that has nothing to say about a cluster scores 0 there. Other failures end the run. */
const NO_RESULT = new Set(['budget-too-small', 'empty-input']);

/** Runs a recipe on a cluster, and puts its notices on the sheet. */
export async function attempt<Result extends { readonly notices?: readonly Notice[] }>(
  sheet: Scoresheet,
  { system, cluster }: { system: string; cluster: string },
  run: () => Promise<Result>,
): Promise<Result | undefined> {
  try {
    const result = await run();
    for (const notice of result.notices ?? []) sheet.note(cluster, notice, notice.message);
    return result;
  } catch (cause) {
    if (!isSumwrightError(cause) || cause.code === 'invalid-option') throw cause;
    const { code, message } = cause;
    if (!NO_RESULT.has(code))
      throw new SumwrightError(code, `Cluster "${cluster}": ${message}`, { cause });
    sheet.note(cluster, { code, message: `"${system}" scores 0. ${message}` }, system);
    return undefined;
  }
}
