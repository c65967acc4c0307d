import type { ReaderJob } from '@sumwright/core';

/** Characters that are not summarized, by what they are: `{ tables: 1200 }`. */
export type Losses = Readonly<Record<string, number>>;

/** Characters. Less than this is a heading or a caption, which nobody misses. */
const SMALLEST_LOSS = 200;

/** Gives a notice where more of a file's text is left out than is kept. */
export function tellOfLosses(
  job: Pick<ReaderJob, 'name' | 'notify'>,
  kept: number,
  losses: Losses,
) {
  const lost = Object.values(losses).reduce((sum, size) => sum + size, 0);
  if (lost <= kept || lost < SMALLEST_LOSS) return;
  const chief = Object.keys(losses).filter((what) => losses[what] * 10 >= lost);
  const share = Math.floor((100 * lost) / (lost + kept));
  const message = `${job.name}: ${share}% of its text is not summarized, because it is in ${chief.join(' and ')}.`;
  job.notify?.({ code: 'text-left-out', message });
}
