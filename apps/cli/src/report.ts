/** How `evaluate` and `ablate` put out their reports. */
import { type Notice, SumwrightError, unknownName } from '@sumwright/core/runtime';
import type { ReportFormat } from '@sumwright/experiments';
import { toJson } from '@sumwright/formats';
import { filesOf, formatOf, tellNotices } from './arguments.js';
import { withOutput } from './output.js';
import type { ScoringFlags } from './scoring.js';

const FORMATS = ['text', 'markdown', 'json', 'html'] as const;

export interface Report {
  readonly result: { readonly notices: readonly Notice[] };
  render(format: ReportFormat): string;
}

/** A bad format or `--out` is refused before `make` runs. `data` are the files that it reads. */
export async function writeReport(
  flags: ScoringFlags & { readonly recipe?: string | string[] },
  data: readonly string[],
  make: (format: string) => Promise<Report>,
): Promise<void> {
  const asked = formatOf({ format: flags.format, out: flags.out });
  const format = FORMATS.find((name) => name === asked);
  if (!format) throw unknownName('format', asked, FORMATS);
  if (data.filter((path) => path === '-').length > 1) {
    const message = 'Stdin can be only one of the inputs. Name a file for the others.';
    throw new SumwrightError('invalid-option', message);
  }
  const inputs = [
    ...data,
    ...[flags.recipe].flat().flatMap((recipe) => filesOf({ ...flags, recipe })),
  ];
  await withOutput(
    flags.out,
    async (write) => {
      const { result, render } = await make(format);
      tellNotices(result.notices);
      await write(format === 'json' ? `${toJson(result)}\n` : render(format));
    },
    inputs,
  );
}
