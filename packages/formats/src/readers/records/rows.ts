/** Turns the records of JSON and CSV files into documents. */
import {
  checkLimit,
  type Document,
  type ReaderJob,
  SumwrightError,
  suggest,
  unambiguousDates,
} from '@sumwright/core/runtime';
import type { FileJob } from '../../input/read-bytes.js';
import { authorReader } from './authors.js';
import { hasDateName, hasTextName, hasTitleName, plainName } from './field-names.js';
import { withoutMarkup } from './markup.js';

export interface Row {
  /** A nested field goes by its path, such as `article.body`. */
  readonly fields: Pick<ReadonlyMap<string, unknown>, 'get'>;
  readonly line?: number;
  readonly metadata?: unknown;
}

/** A field without a usual name is the text if it is this many times as wordy as any other. */
const CLEAR_LEAD = 3;
const FEWEST_WORDS = 4;
const SAMPLED_ROWS = 200;

/** As many as a spreadsheet can have. */
export const MOST_COLUMNS = 16_384;

export function checkColumns(count: number, subject: string): void {
  if (count <= MOST_COLUMNS) return;
  const message = `${subject} is over the limit of ${MOST_COLUMNS.toLocaleString('en')} columns or fields. Export only those that hold the text, its title, date and author.`;
  throw new SumwrightError('limit-exceeded', message);
}

/** A list of strings is a text in paragraphs. */
function textOf(value: unknown): string | undefined {
  if (typeof value === 'string') return value;
  const isList = Array.isArray(value) && value.every((item) => typeof item === 'string');
  return isList ? value.join('\n\n') : undefined;
}

function textField(rows: readonly Row[], names: readonly string[], job: ReaderJob): string {
  const { field, name: file } = job;
  if (field !== undefined) {
    const match = names.includes(field)
      ? field
      : names.find((n) => plainName(n) === plainName(field));
    if (match !== undefined) return match;
    throw new SumwrightError(
      'unknown-name',
      `${file} has no field "${field}". ${suggest(field, names)}`,
    );
  }
  const step = Math.ceil(rows.length / SAMPLED_ROWS);
  const sample = rows.filter((_, index) => index % step === 0);
  const meanWords = (name: string) => {
    const texts = sample.map(({ fields }) => textOf(fields.get(name))?.slice(0, 10_000) ?? '');
    // A character of Chinese or Japanese is about a word.
    const words = texts.join(' ').match(/[\u3040-\u9fff]|[^\s\u3040-\u9fff]+/g)?.length ?? 0;
    return words / Math.max(1, texts.filter(Boolean).length);
  };
  const ranked = names
    .map((name) => ({ name, words: meanWords(name) }))
    .filter(({ words }) => words > 0)
    .sort((a, b) => b.words - a.words);
  const usual = ranked.filter(({ name }) => hasTextName(name));
  const blank =
    usual.length === 0 && names.find((name) => !name.includes('.') && hasTextName(name));
  if (blank) return blank;
  const [first, second] = usual.length > 0 ? usual : ranked;
  const isObvious =
    first &&
    (usual.length > 0 || first.words >= FEWEST_WORDS) &&
    (!second || first.words >= CLEAR_LEAD * second.words);
  if (isObvious) return first.name;
  const choices = ranked.slice(0, 10).map(({ name }) => name);
  throw new SumwrightError(
    'invalid-input',
    choices.length > 0
      ? `${file}: it is not clear which field holds the text. Give --field with one of: ${choices.join(', ')}.`
      : `${file} has no field that holds text. Leave it out.`,
  );
}

/** One document for each row with text. Its id is the file's name, `#`, and its own id or number. */
export async function documentsOfRows(
  rows: readonly Row[],
  names: readonly string[],
  job: FileJob,
): Promise<Document[]> {
  const { name: file, limits } = job;
  if (rows.length === 0) return [];
  checkLimit(limits, 'documents', rows.length, file);
  checkColumns(names.length, file);
  const field = textField(rows, names, job);
  // An issue's own `created_at` comes before that of its milestone or its user.
  const outerFirst = names.toSorted((a, b) => a.split('.').length - b.split('.').length);
  const authorOf = authorReader(names, field);
  const [titleField, dateField] = [hasTitleName, hasDateName].map((fits) =>
    outerFirst.find((name) => name !== field && fits(name)),
  );
  const idField = names.find((name) => plainName(name) === 'id');
  const valueOf = ({ fields }: Row, name: string | undefined) => {
    const value = name === undefined ? undefined : fields.get(name);
    return typeof value === 'string' || typeof value === 'number' ? String(value).trim() : '';
  };
  const ids = rows.map((row) => valueOf(row, idField));
  const hasOwnIds = !ids.includes('') && (job.chunks || new Set(ids).size === ids.length);

  const dates = unambiguousDates(rows.map((row) => valueOf(row, dateField)));

  let size = 0;
  const documents = rows.flatMap((row, index) => {
    const { fields, line, metadata } = row;
    const text = fields.get(field) === null ? '' : textOf(fields.get(field));
    if (text === undefined) {
      const place = line === undefined ? `record ${index + 1}` : `line ${line}`;
      const message = `${file}, ${place}: the field "${field}" is missing or is not text. Mend that record, or give another --field.`;
      throw new SumwrightError('invalid-input', message);
    }
    if (!/\S/.test(text)) return [];
    checkLimit(limits, 'text', (size += text.length), file);
    const [title, date] = [valueOf(row, titleField), dates[index]];
    const score = parseFloat(valueOf(row, 'score'));
    return {
      id: rows.length === 1 ? file : `${file}#${hasOwnIds ? ids[index] : index + 1}`,
      text,
      ...(title && { title }),
      ...(date && { date }),
      ...authorOf((name) => fields.get(name)),
      ...(job.chunks && Number.isFinite(score) && { score }),
      ...(job.chunks && metadata !== undefined && { metadata }),
      ...(line !== undefined && { locations: [{ offset: 0, line }] }),
    };
  });
  return job.chunks ? documents : withoutMarkup(documents, job);
}
