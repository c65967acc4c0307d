const HALF = 2 ** 24;

/** POSIX drand48 after srand48(seed), which is Perl's `rand`. The 48 bits are kept in two halves. */
function drand48(seed: number): () => number {
  let high = seed >>> 8;
  let low = ((seed & 0xff) << 16) | 0x330e;
  return () => {
    const product = low * 0xece66d + 0xb;
    const carry = Math.floor(product / HALF);
    high = (Math.imul(high, 0xece66d) + Math.imul(low, 0x5de) + carry) & (HALF - 1);
    low = product - carry * HALF;
    return (high + low / HALF) / HALF;
  };
}

/**
 * Each column's sum in each of the script's bootstrap samples, which it seeds with the sample's
 * number. The columns are equally long, and share their draws.
 */
export function resampledSums(columns: readonly Float64Array[], samples: number): Float64Array[] {
  const size = columns.at(0)?.length ?? 0;
  const sums = columns.map(() => new Float64Array(samples));
  const drawn = new Int32Array(size);
  for (let sample = 0; sample < samples; sample++) {
    const random = drand48(sample);
    for (let draw = 0; draw < size; draw++) drawn[draw] = Math.floor(random() * size);
    for (let index = 0; index < columns.length; index++) {
      const column = columns[index];
      let sum = 0;
      for (let draw = 0; draw < size; draw++) sum += column[drawn[draw]];
      sums[index][sample] = sum;
    }
  }
  return sums;
}

export interface Estimate {
  readonly average: number;
  readonly low: number;
  readonly high: number;
}

/** The mean of bootstrap samples and their percentile interval, as the script takes them. */
export function estimateFrom(samples: Float64Array, confidencePercent: number): Estimate {
  const sorted = samples.toSorted();
  const tail = (sorted.length * ((100 - confidencePercent) / 2)) / 100;
  const upper = sorted.length - tail - 1;
  // The script uses the upper end's fraction at both ends, and reads 0 past the last sample.
  const fraction = upper - Math.trunc(upper);
  const at = (position: number) => {
    const below = sorted[Math.trunc(position)];
    return below + ((sorted[Math.trunc(position) + 1] ?? 0) - below) * fraction;
  };
  let sum = 0;
  for (let index = 0; index < sorted.length; index++) sum += sorted[index];
  return { average: sum / sorted.length, low: at(tail), high: at(upper) };
}
