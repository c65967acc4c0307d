import { idSchema, SumwrightError, validate, z } from '@sumwright/core/runtime';
import { orThrow, readJsonLines, type LineOptions } from '@sumwright/formats';
import type { Summarizer } from '@sumwright/summarizer';
import { parse } from 'node:path';

export interface RecipeSystem {
  readonly name: string;
  readonly summarizer: Summarizer;
}

/** A summary that was made elsewhere, with one sentence a line. */
export interface OutsideSummary {
  readonly system: string;
  readonly cluster: string;
  readonly text: string;
}

export interface OutsideSystem {
  readonly name: string;
  /** By cluster. */
  readonly texts: ReadonlyMap<string, string>;
}

export type System = RecipeSystem | OutsideSystem;

export function outsideSystems(summaries: readonly OutsideSummary[]): OutsideSystem[] {
  const systems = new Map<string, Map<string, string>>();
  for (const { system, cluster, text } of summaries) {
    const texts = systems.get(system) ?? new Map<string, string>();
    if (texts.has(cluster)) {
      const message = `System "${system}" has two summaries of cluster "${cluster}". Keep one, or give each its own "system".`;
      throw new SumwrightError('invalid-input', message);
    }
    systems.set(system, texts.set(cluster, text));
  }
  return Array.from(systems, ([name, texts]) => ({ name, texts }));
}

/** Numbers the systems that share a name, such as a recipe and its own earlier output. */
export function namedApart<Named extends System>(systems: readonly Named[]): Named[] {
  const taken = new Set<string>();
  return systems.map((system) => {
    let { name } = system;
    for (let copy = 2; taken.has(name); copy++) name = `${system.name} (${copy})`;
    taken.add(name);
    return { ...system, name };
  });
}

/** `id` and `recipe` are what `batch` writes. */
const rowSchema = z.object({
  system: idSchema.optional(),
  recipe: z.string().optional(),
  cluster: idSchema.optional(),
  id: idSchema.optional(),
  text: z.string(),
});

/** Reads JSON Lines of `{system, cluster, text}`, or the output of `batch` but for its failures. */
export async function readSummaries(
  path: string,
  options?: LineOptions,
): Promise<OutsideSummary[]> {
  const summaries: OutsideSummary[] = [];
  for await (const entry of readJsonLines(path, options)) {
    const { value, place } = orThrow(entry);
    if (value instanceof Object && 'error' in value && !('text' in value)) continue;
    const row = validate(rowSchema, value, `${place} is not a summary`);
    const cluster = row.cluster ?? row.id;
    if (cluster === undefined) {
      throw new SumwrightError(
        'invalid-input',
        `${place}: a summary needs a "cluster", the id of its input.`,
      );
    }
    summaries.push({
      system: row.system ?? row.recipe ?? parse(path).name,
      cluster,
      text: row.text,
    });
  }
  if (summaries.length === 0) throw new SumwrightError('empty-input', `${path} holds no summary.`);
  return summaries;
}
