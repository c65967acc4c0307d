import {
  checkLimit,
  type Document,
  isSumwrightError,
  messageOf,
  type ReaderJob,
  SumwrightError,
} from '@sumwright/core/runtime';
import { getDocumentProxy } from 'unpdf';
import { DocumentBuilder } from '../document-builder.js';
import { BULLET } from '../inline.js';
import { withColumnsInOrder } from './columns.js';
import { withDropCapsJoined } from './drop-caps.js';
import { levelReader } from './heading-levels.js';
import { lineJoiner } from './line-joiner.js';
import { lineNumberRemover } from './line-numbers.js';
import { type Line, linesOf } from './lines.js';
import { withoutOverprints } from './overprints.js';
import { paragraphsOf } from './paragraphs.js';
import { withoutRunningLines } from './running-lines.js';
import { runsOf } from './runs.js';
import { checkStreams } from './streams.js';

/** Above this share of lost letters, words are garbled throughout, and not only in formulas. */
const MOST_UNMAPPED = 0.03;

async function extract(job: ReaderJob) {
  const { bytes, name, limits } = job;
  checkStreams(job);
  // pdf.js detaches the array that it is given, so it gets a copy.
  const file = await getDocumentProxy(new Uint8Array(bytes), {
    isEvalSupported: false,
    stopAtErrors: true,
    verbosity: 0,
  });
  try {
    const pages: Line[][] = [];
    const withoutLineNumbers = lineNumberRemover();
    let size = 0;
    let lost = 0;
    for (let number = 1; number <= file.numPages; number++) {
      const page = await file.getPage(number);
      const { runs, unmapped } = await runsOf(page);
      const lines = linesOf(
        withColumnsInOrder(withoutLineNumbers(withoutOverprints(runs))),
        number,
      );
      lost += unmapped;
      page.cleanup();
      pages.push(lines);
      for (const { text } of lines) size += text.length;
      checkLimit(limits, 'text', size, name);
    }
    if (lost > MOST_UNMAPPED * size) {
      const message = `${name} does not say which letters many of its glyphs are, so its text would be garbled. Use the web page or Word file that it was made from, or run it through OCR.`;
      throw new SumwrightError('invalid-input', message);
    }
    const { info } = await file.getMetadata();
    const created = /^(?:D:)?(\d{4})(\d\d)(\d\d)/.exec(String(Reflect.get(info, 'CreationDate')));
    return { pages, date: created?.slice(1).join('-') };
  } finally {
    await file.destroy();
  }
}

function refusal(name: string, cause: unknown): SumwrightError {
  if (isSumwrightError(cause)) return cause;
  const message =
    (cause as Error).name === 'PasswordException'
      ? `${name} is encrypted. Save a copy without its password.`
      : `${name} is damaged, or is no PDF (${messageOf(cause).replace(/\.$/, '')}). Get a whole copy.`;
  return new SumwrightError('invalid-input', message, { cause });
}

/** A scan may have a stamp or a page number in type, but these are not in the body. */
function tellOfBarePages(count: number, body: readonly Line[], { name, notify }: ReaderJob): void {
  const filled = new Set(body.map(({ page }) => page));
  if (filled.size === count) return;
  const ranges: string[] = [];
  for (let page = 1; page <= count; page++) {
    if (filled.has(page)) continue;
    const first = page;
    while (page < count && !filled.has(page + 1)) page++;
    ranges.push(page > first ? `${first}–${page}` : String(page));
  }
  const bare = count - filled.size;
  const message =
    `${name}: ${bare} of its ${count} pages ${bare > 1 ? 'have' : 'has'} no text and ${bare > 1 ? 'are' : 'is'} left out ` +
    `(${bare > 1 ? 'pages' : 'page'} ${ranges.join(', ')}). Run the file through OCR if it holds scans.`;
  notify?.({ code: 'text-left-out', message });
}

export async function readPdf(job: ReaderJob): Promise<Document> {
  const { pages, date } = await extract(job).catch((cause) =>
    Promise.reject(refusal(job.name, cause)),
  );
  const body = withoutRunningLines(pages.map(withDropCapsJoined));
  if (body.length === 0) {
    const message = `${job.name} has no text that can be read: it may be a scan. Run it through OCR first.`;
    throw new SumwrightError('empty-input', message);
  }
  tellOfBarePages(pages.length, body, job);
  const paragraphs = paragraphsOf(body);
  const levelOf = levelReader(paragraphs);
  const join = lineJoiner(body.map(({ text }) => text));
  const builder = new DocumentBuilder(job);
  let lastPage = 0;
  for (const paragraph of paragraphs) {
    const { kind, lines } = paragraph;
    builder.begin(kind, { level: levelOf(paragraph) });
    lines.forEach(({ text, page }, at) => {
      if (page !== lastPage) builder.at({ page: (lastPage = page) });
      const own = at === 0 && kind === 'paragraph' ? text.replace(BULLET, '') : text;
      builder.write(at + 1 < lines.length ? join(own.trim(), lines[at + 1].text) : own);
    });
  }
  return builder.finish({ date });
}
