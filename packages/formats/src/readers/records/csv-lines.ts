import { checkLimit, DEFAULT_LIMITS, type ReaderJob } from '@sumwright/core/runtime';
import { CsvError, parse } from 'csv-parse/sync';
import { partCounter } from '../limits.js';
import { filledLines } from '../lines.js';
import { MOST_COLUMNS } from './rows.js';

export interface Line {
  readonly cells: readonly string[];
  /** Where the record starts. */
  readonly line: number;
}

export class OpenQuote extends Error {
  constructor(readonly line: number) {
    super('a quotation mark is never closed. Close it, and double those inside a cell');
  }
}

/** Rows with no text, among the others. */
const MOST_BLANK = 150_000;

export const widthOf = ({ cells }: Line) => cells.findLastIndex((cell) => cell.trim() !== '') + 1;

/** Where every line has the same tabs, each is a row: such files leave their quotes unescaped. */
function hasRowOnEachLine(text: string, delimiter: string): boolean {
  if (delimiter !== '\t' || !text.includes('"')) return false;
  let width: number | undefined;
  for (const { offset, end } of filledLines(text)) {
    const cells = text.slice(offset, end).split('\t', MOST_COLUMNS).length;
    if (cells === 1 || cells !== (width ??= cells)) return false;
  }
  return true;
}

const quoted = (cell: string) => `"${cell.replaceAll('"', '""')}"`;

function unquoted(cell: string): string {
  const inner = cell.slice(1, -1).replaceAll('""', '"');
  return quoted(inner) === cell ? inner : cell;
}

/**
 * Whether a stray quote has joined rows into this record. Either the next quote does not end a cell,
 * or it does by chance, and every line has a row's cells and starts or ends with a like id or date.
 */
function joinsRows(cells: readonly string[], raw: string, delimiter: string): boolean {
  const spanning = cells.filter((cell) => cell.includes('\n'));
  if (spanning.length === 0) return false;
  if (spanning.some((cell) => !raw.includes(quoted(cell)))) return true;
  const rows = raw.trim().split(/\n+/);
  // A line of prose may open with 1,500.
  const parts = rows.map((row) => row.replace(/^(\d{1,3}),(?=\d{3} )/, '$1').split(delimiter));
  if (cells.length === 1 || parts.some(({ length }) => length < cells.length)) return false;
  return [0, -1].some((end) => {
    const shapes = new Set(parts.map((row) => row.at(end)?.replace(/\d+/g, '0')));
    return shapes.size === 1 && /^\S*0/.test([...shapes][0] ?? '');
  });
}

/** The first records of a text that are not blank. */
export function linesOf(text: string, delimiter: string, most: number, job: ReaderJob): Line[] {
  const countBlank = partCounter(job, MOST_BLANK, 'empty rows');
  const lines: Line[] = [];
  const isByLine = hasRowOnEachLine(text, delimiter);
  /** The line after the last record, not counting empty lines. */
  let next = 1;
  const enough = new Error();
  try {
    parse(text, {
      delimiter,
      record_delimiter: '\n',
      quote: isByLine ? null : '"',
      raw: true,
      relax_column_count: true,
      relax_quotes: true,
      skip_empty_lines: true,
      ignore_last_delimiters: MOST_COLUMNS + 1,
      max_record_size: Math.max(job.limits.text, DEFAULT_LIMITS.text),
      // Hand-written files have a space between the comma and a quoted cell.
      ltrim: delimiter !== '\t',
      on_record(given, { lines: last, empty_lines: empty }) {
        // With `raw`, a record comes in this shape, which the library's types do not say.
        const { record, raw } = given as unknown as { record: string[]; raw: string };
        const line = { cells: isByLine ? record.map(unquoted) : record, line: empty + next };
        if (joinsRows(record, raw, delimiter)) throw new OpenQuote(line.line);
        next = last + 1 - empty;
        if (widthOf(line) === 0) countBlank();
        else if (lines.push(line) >= most) throw enough;
        return null;
      },
    });
  } catch (error) {
    if (error === enough) return lines;
    if (!(error instanceof CsvError)) throw error;
    const line = next + Number(error['empty_lines']);
    if (error.code === 'CSV_MAX_RECORD_SIZE') {
      checkLimit(job.limits, 'text', Infinity, `${job.name}, line ${line},`);
    }
    throw new OpenQuote(line);
  }
  return lines;
}
