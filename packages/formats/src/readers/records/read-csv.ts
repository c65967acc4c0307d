import { checkLimit, type Document, type ReaderJob, SumwrightError } from '@sumwright/core/runtime';
import { CsvError, parse } from 'csv-parse/sync';
import { decode } from '../../bytes/decode.js';
import { documentsOfRows, hasTextName, plainName } from './rows.js';

interface Line {
  readonly cells: readonly string[];
  /** Where the record starts. */
  readonly line: number;
}

const DELIMITERS = [',', ';', '\t', '|'];
/** Records in which to look for the delimiter and the header. */
const SAMPLE = 30;
/** No column's name has more words. */
const LONGEST_NAME = 12;

const widthOf = ({ cells }: Line) => cells.findLastIndex((cell) => cell.trim() !== '') + 1;

function linesOf(text: string, delimiter: string, most: number): Line[] {
  const lines: Line[] = [];
  /** The line after the last record, not counting empty lines. */
  let next = 1;
  const enough = new Error();
  try {
    parse(text, {
      delimiter,
      record_delimiter: '\n',
      relax_column_count: true,
      relax_quotes: true,
      skip_empty_lines: true,
      // Hand-written files have a space between the comma and a quoted cell.
      ltrim: delimiter !== '\t',
      on_record(cells: string[], { lines: last, empty_lines: empty }) {
        const line = { cells, line: empty + next };
        next = last + 1 - empty;
        if (widthOf(line) > 0 && lines.push(line) >= most) throw enough;
        return null;
      },
    });
  } catch (error) {
    if (error instanceof CsvError)
      throw Object.assign(error, { line: next + Number(error['empty_lines']) });
    if (error !== enough) throw error;
  }
  return lines;
}

/** Finds the header under any title rows, and scores how well the rows below fit it. */
function layoutOf(text: string, delimiter: string, field: string | undefined) {
  let lines: Line[];
  try {
    lines = linesOf(text, delimiter, SAMPLE);
  } catch (error) {
    // With the wrong delimiter quotes fall out of step. With the right one, the full read reports it.
    if (!(error instanceof CsvError)) throw error;
    lines = linesOf(text.replaceAll('"', ''), delimiter, SAMPLE);
  }
  const isText = (cell: string) =>
    field ? plainName(cell) === plainName(field) : hasTextName(cell);
  const named = lines.findIndex(({ cells }) => cells.some(isText));
  const filled = lines.map(({ cells }) => cells.filter((cell) => cell.trim()).length);
  const usual = filled.toSorted((a, b) => a - b)[filled.length >> 1];
  const header =
    named >= 0
      ? named
      : Math.max(
          0,
          filled.findIndex((count) => count >= usual),
        );
  const width = lines[header]?.cells.length ?? 0;
  const fitting = lines.slice(header).filter(({ cells }) => width > 1 && cells.length === width);
  const fit = fitting.length + width / 1000;
  return { delimiter, header, score: (named >= 0 ? 2 * SAMPLE : 0) + fit };
}

export async function readCsv(job: ReaderJob): Promise<Document[]> {
  const { name, limits } = job;
  // Excel's `sep=;` line leaves its line end behind, so that lines keep their numbers.
  const text = decode(job.bytes, name, job.encoding)
    .replace(/\r\n?/g, '\n')
    .replace(/^"?sep=."?$/m, '');
  const delimiters = /\.tsv(?:\.gz)?$/i.test(name) ? ['\t', ...DELIMITERS] : DELIMITERS;
  const { delimiter, header } = delimiters
    .map((candidate) => layoutOf(text, candidate, job.field))
    .reduce((best, layout) => (layout.score > best.score ? layout : best));
  const refuse = (line: number, fault: string): never => {
    throw new SumwrightError('invalid-input', `${name}, line ${line}: ${fault}.`);
  };

  let lines: Line[] = [];
  try {
    lines = linesOf(text, delimiter, header + limits.documents + 2).slice(header);
  } catch (error) {
    if (!(error instanceof CsvError)) throw error;
    refuse(
      Number(error['line']),
      'a quotation mark is never closed. Close it, and double those inside a cell',
    );
  }
  if (lines.length === 0) return [];
  const [head, ...body] = lines;
  checkLimit(limits, 'documents', body.length, name);
  const names = head.cells.map((cell, index) => cell.trim() || `column ${index + 1}`);
  const isSentence = (cell: string) =>
    cell.split(/\s+/).length > (cell.endsWith('.') ? 2 : LONGEST_NAME);
  if (!names.some(hasTextName) && !job.field && names.some(isSentence)) {
    refuse(head.line, 'this is text, not the names of columns. Add a header row');
  }
  const twice = names.find(
    (cell, at) => names.indexOf(cell) < at && (hasTextName(cell) || cell === job.field),
  );
  if (twice) refuse(head.line, `two columns are named "${twice}". Rename one`);
  const rows = body
    .filter(({ cells }) => cells.some((cell, index) => cell !== head.cells[index]))
    .map((row) => {
      const { cells, line } = row;
      if (widthOf(row) > names.length) {
        const shown = delimiter === '\t' ? 'a tab' : `"${delimiter}"`;
        refuse(
          line,
          `the row has more cells than the header. Put text that holds ${shown} in double quotes`,
        );
      }
      return { line, fields: new Map(names.map((column, index) => [column, cells[index] ?? ''])) };
    });
  return documentsOfRows(rows, job);
}
