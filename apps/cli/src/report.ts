/** How `evaluate` and `ablate` put out their reports. */
import { type Notice, SumwrightError } from '@sumwright/core';
import type { ReportFormat } from '@sumwright/experiments';
import { toJson } from '@sumwright/formats';
import { formatAmong, tellNotices } from './arguments.js';
import type { SharedOptions } from './options.js';
import { optionFilesOf } from './output/option-files.js';
import { withOutput } from './output/output.js';
import type { ScoringFlags } from './scoring.js';

const FORMATS = ['text', 'markdown', 'json', 'html'] as const;

export interface Report {
  readonly result: { readonly notices: readonly Notice[] };
  render(format: ReportFormat): string;
}

/** Where recipes are scored, a model file may stand in the place of one. */
export const withRecipe = (flags: ScoringFlags, recipe: string | undefined): SharedOptions =>
  recipe?.endsWith('.model')
    ? { ...flags, recipe: undefined, model: recipe }
    : { ...flags, recipe };

/** A bad format or `--out` is refused before `make` runs. `data` are the files that it reads. */
export async function writeReport(
  flags: ScoringFlags & { readonly recipe?: string | string[] },
  data: readonly string[],
  make: (format: string) => Promise<Report>,
): Promise<void> {
  const format = formatAmong(FORMATS, { format: flags.format, out: flags.out });
  if (data.filter((path) => path === '-').length > 1) {
    const message = 'Stdin can be only one of the inputs. Name a file for the others.';
    throw new SumwrightError('invalid-option', message);
  }
  const needed = async () => {
    const files = [flags.recipe].flat().map((recipe) => optionFilesOf(withRecipe(flags, recipe)));
    return [...data, ...(await Promise.all(files)).flat()];
  };
  await withOutput(flags.out, { needed }, async (write) => {
    const { result, render } = await make(format);
    tellNotices(result.notices);
    await write(format === 'json' ? `${toJson(result)}\n` : render(format));
  });
}
