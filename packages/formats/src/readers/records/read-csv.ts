import { checkLimit, type Document, type ReaderJob, SumwrightError } from '@sumwright/core/runtime';
import { decode } from '../../bytes/decode.js';
import { checkLines, countEach, partCounter } from '../limits.js';
import { OpenQuote, type Line, linesOf, widthOf } from './csv-lines.js';
import { hasTextName, plainName } from './field-names.js';
import { checkColumns, documentsOfRows, MOST_COLUMNS } from './rows.js';

const DELIMITERS = [',', ';', '\t', '|'];
/** Records in which to look for the delimiter and the header. */
const SAMPLE = 30;
/** No column's name has more words. */
const LONGEST_NAME = 12;

/** Characters in which to look for them. */
const SAMPLE_SIZE = 2 ** 17;
/** A hundred columns in each of the most documents that a cluster may have. */
const MOST_CELLS = 10_000_000;

const FROM_EXCEL =
  'Excel on Windows probably saved it, in Windows-1252. Save it again as "CSV UTF-8", or read it ' +
  'with --encoding windows-1252 (the option encoding in the library).';

/** Excel saves every row that was ever formatted, which can be a million empty ones. */
function withoutBlankEnd(text: string): string {
  let end = text.length;
  for (let start; (start = text.lastIndexOf('\n', end - 1)) > 0; end = start) {
    if (end - start > MOST_COLUMNS || /[^\s,;|]/.test(text.slice(start, end))) break;
  }
  return text.slice(0, end);
}

/** Finds the header under any title rows, and scores how well the rows below fit it. */
function layoutOf(text: string, delimiter: string, job: ReaderJob) {
  const { field } = job;
  let lines: Line[];
  try {
    lines = linesOf(text, delimiter, SAMPLE, job);
  } catch (error) {
    // With the wrong delimiter quotes fall out of step. With the right one, the full read reports it.
    if (!(error instanceof OpenQuote)) throw error;
    lines = linesOf(text.replaceAll('"', ''), delimiter, SAMPLE, job);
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
  const saved = decode(job.bytes, name, job.encoding, job.encoding ? undefined : FROM_EXCEL);
  checkLines(saved, job);
  // Excel's `sep=;` line leaves its line end behind, so that lines keep their numbers.
  const text = withoutBlankEnd(saved.replace(/\r\n?/g, '\n')).replace(/^"?sep=."?$/m, '');
  const delimiters = /\.tsv(?:\.gz)?$/i.test(name) ? ['\t', ...DELIMITERS] : DELIMITERS;
  const { delimiter, header } = delimiters
    .map((candidate) => layoutOf(text.slice(0, SAMPLE_SIZE), candidate, job))
    .reduce((best, layout) => (layout.score > best.score ? layout : best));
  const refuse = (line: number, fault: string): never => {
    throw new SumwrightError('invalid-input', `${name}, line ${line}: ${fault}.`);
  };

  // The parser is slow, and keeps every cell, so they are counted first.
  countEach(delimiter, text, partCounter(job, MOST_CELLS, 'cells'));
  let lines: Line[] = [];
  try {
    lines = linesOf(text, delimiter, header + limits.documents + 2, job).slice(header);
  } catch (error) {
    if (!(error instanceof OpenQuote)) throw error;
    refuse(error.line, error.message);
  }
  if (lines.length === 0) return [];
  const [head, ...body] = lines;
  checkLimit(limits, 'documents', body.length, name);
  checkColumns(head.cells.length, name);
  const names = head.cells.map((cell, index) => cell.trim() || `column ${index + 1}`);
  const columns = new Map(names.map((column, index) => [column, index]));
  const isSentence = (cell: string) =>
    cell.split(/\s+/).length > (cell.endsWith('.') ? 2 : LONGEST_NAME);
  if (!names.some(hasTextName) && !job.field && names.some(isSentence)) {
    refuse(head.line, 'this is text, not the names of columns. Add a header row');
  }
  const twice = names.find(
    (cell, at) => columns.get(cell) !== at && (hasTextName(cell) || cell === job.field),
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
      const get = (column: string) => cells[columns.get(column) ?? -1] ?? '';
      return { line, fields: { get } };
    });
  return documentsOfRows(rows, [...columns.keys()], job);
}
