import { fScore, share, toFiveDecimals } from '../rouge/overlap.js';
import { estimateFrom, resampledSums } from './resampling.js';
import type { Invocation } from './flags.js';

/** One summary's results. */
export interface Row {
  readonly label: string;
  /** Three for each measure: recall, precision and F; or under `-t`, reference, summary and hits. */
  readonly figures: readonly number[];
}

const decimal = (value: number) => toFiveDecimals(value).toFixed(5);
/** Perl prints fifteen significant digits. */
const count = (value: number) => String(Number(value.toPrecision(15)));

const byText = (a: Row, b: Row) => (a.label < b.label ? -1 : Number(a.label > b.label));
const leadingNumber = ({ label }: Row) => Number(/^\d+/.exec(label)?.[0]);
const byNumber = (a: Row, b: Row) => leadingNumber(a) - leadingNumber(b) || byText(a, b);

/** Recall, precision and F in each bootstrap sample, from the sums of one measure's columns. */
function sampleScores(sums: Float64Array[], size: number, { averaging, rouge }: Invocation) {
  if (averaging === 'summaries') return sums.map((column) => column.map((sum) => sum / size));
  const [reference, summary, hits] = sums;
  const recall = hits.map((hit, sample) => share(hit, reference[sample]));
  const precision = hits.map((hit, sample) => share(hit, summary[sample]));
  return [recall, precision, recall.map((value, at) => fScore(value, precision[at], rouge.alpha))];
}

function averageLines(scores: Float64Array[], confidence: string): string[] {
  return scores.map((samples, index) => {
    const { average, low, high } = estimateFrom(samples, Number(confidence));
    const interval = `${confidence}%-conf.int. ${decimal(low)} - ${decimal(high)}`;
    return `Average_${'RPF'[index]}: ${decimal(average)} (${interval})`;
  });
}

function countLine(columns: Float64Array[]): string {
  const totals = columns.map((column) => Math.trunc(column.reduce((sum, value) => sum + value)));
  return totals.map((total, index) => `${'MPH'[index]}_count: ${count(total)}`).join(' ');
}

/** What the script prints for one system. */
export function printSystem(system: string, rows: readonly Row[], invocation: Invocation): string {
  const { averaging, confidence, detailed, samples, rouge } = invocation;
  // The bootstrap draws by position, so the order decides the digits.
  const ordered = rows.toSorted(byText);
  const columns = rows[0].figures.map((_, index) =>
    Float64Array.from(ordered, ({ figures }) => figures[index]),
  );
  const sums = averaging === 'counts' ? [] : resampledSums(columns, samples);
  const listed = detailed ? ordered.toSorted(byNumber) : [];
  const format = averaging === 'summaries' ? decimal : count;

  const blocks = rouge.measures.map((measure, index) => {
    const own = <Item>(items: readonly Item[]) => items.slice(3 * index, 3 * index + 3);
    const tagged = (line: string) => `${system} ${measure} ${line}\n`;
    const totals =
      averaging === 'counts'
        ? [countLine(own(columns))]
        : averageLines(sampleScores(own(sums), rows.length, invocation), confidence);
    const details = listed.map(({ label, figures }) => {
      const [recall, precision, f] = own(figures).map(format);
      return tagged(`Eval ${label} R:${recall} P:${precision} F:${f}`);
    });
    const head = `${'-'.repeat(45)}\n${totals.map(tagged).join('')}`;
    return detailed ? `${head}${'.'.repeat(45)}\n${details.join('')}` : head;
  });
  return blocks.join('');
}
