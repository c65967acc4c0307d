import { SumwrightError } from '../errors.js';
import { validate } from '../validation.js';
import { type Document, documentsSchema, idSchema, type Span } from './document.js';
import { checkLimit, type Limits } from './limits.js';

/** Checks a caller's documents, and numbers from 1 those that have no id. */
export function toDocuments(input: unknown, limits: Limits, subject = 'The input'): Document[] {
  const list: unknown[] = Array.isArray(input) ? input : [input];
  checkLimit(limits, 'documents', list.length, subject);
  const given = validate(documentsSchema, list, `${subject} is not a list of documents`).map(
    (entry) => (typeof entry === 'string' ? { text: entry } : entry),
  );
  const size = given.reduce((sum, { text }) => sum + text.length, 0);
  checkLimit(limits, 'text', size, subject);

  const taken = new Set<string>();
  for (const { id } of given) {
    if (id === undefined) continue;
    if (taken.has(id)) {
      const message = `Two documents have the id "${id}", so a citation could mean either.`;
      throw new SumwrightError('invalid-input', message);
    }
    taken.add(id);
  }
  return given.map(({ id: ownId, ...fields }, index) => {
    let id = ownId ?? String(index + 1);
    while (ownId === undefined && taken.has(id)) id += "'";
    const document = { id, ...fields };
    checkSpans(document, 'sentences', document.sentences ?? []);
    checkSpans(document, 'blocks', document.blocks?.map(({ start, end }) => [start, end]) ?? []);
    checkLocations(document);
    return document;
  });
}

/** The same for a retriever's chunks. Those of one document share its id, so ids may repeat. */
export function toChunks(input: unknown, limits: Limits, subject?: string): Document[] {
  const list: unknown[] = Array.isArray(input) ? input : [input];
  const ids = list.map((entry) => idSchema.safeParse((entry as Partial<Document> | null)?.id).data);
  const unnamed = list.map((entry, at) =>
    ids[at] === undefined ? entry : { ...(entry as object), id: undefined },
  );
  return toDocuments(unnamed, limits, subject).map((chunk, at) => ({
    ...chunk,
    id: ids[at] ?? chunk.id,
  }));
}

function checkSpans({ id, text }: Document, field: string, spans: readonly Span[]) {
  let previous = 0;
  for (const [start, end] of spans) {
    if (start < previous || end < start || end > text.length) {
      throw new SumwrightError(
        'invalid-input',
        `Document "${id}": ${field} must be in order, apart, and within the text's ` +
          `${text.length} characters, but one is [${start}, ${end}].`,
      );
    }
    previous = end;
  }
}

function checkLocations({ id, locations = [] }: Document) {
  const early = locations.find(({ offset }, at) => at > 0 && offset < locations[at - 1].offset);
  if (!early) return;
  const message = `Document "${id}": locations must be in order, but offset ${early.offset} comes after a greater one.`;
  throw new SumwrightError('invalid-input', message);
}
