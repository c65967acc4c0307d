import { messageOf, SumwrightError } from '@sumwright/core/runtime';
import type { NamedBytes } from '@sumwright/formats';
import type { FastifyRequest } from 'fastify';
import type { Settings } from '../settings.js';
import { Refusal } from './failures.js';

/** A multipart body. Files are documents, but for those under the name `seen` or `seen[]`. */
export interface Form {
  readonly documents: NamedBytes[];
  readonly seen: NamedBytes[];
  readonly fields: Map<string, string>;
}

const BYTE_ORDER_MARK = Buffer.from('\ufeff');
/** What the parser puts for bytes of a field that it cannot decode. */
const REPLACEMENT = Buffer.from('\ufffd');

/** Many clients write a list's name as `seen[]` or `seen[0]`. */
const withoutIndex = (field: string) => field.replace(/\[\d*\]$/, '');

/** `options` are the names under which the route takes a value, and so no file. */
export async function readForm(
  request: FastifyRequest,
  options: readonly string[],
  settings: Settings,
): Promise<Form> {
  const form: Form = { documents: [], seen: [], fields: new Map() };
  const { maxBody } = settings;
  const limits = { fileSize: maxBody, fieldSize: maxBody + 1, parts: settings.limits.documents };
  /** Each name that is taken, with the number of its last copy. */
  const copies = new Map<string, number>();
  const add = (field: string, given: string, bytes: Buffer) => {
    const list = field === 'seen' ? 'seen' : 'documents';
    let name = given;
    let copy = copies.get(`${list}/${given}`) ?? 1;
    while (copies.has(`${list}/${name}`)) name = given.replace(/(?=\.|$)/, ` (${++copy})`);
    copies.set(`${list}/${name}`, 1).set(`${list}/${given}`, copy);
    // A copy, because a small buffer shares its memory with others, which would all go to the thread.
    form[list].push({ name, bytes: new Uint8Array(bytes) });
  };
  try {
    for await (const part of request.parts({ limits })) {
      const fieldname = withoutIndex(part.fieldname);
      const isText = fieldname === 'documents' || fieldname === 'seen';
      const bytes = part.type === 'file' ? await part.toBuffer() : Buffer.from(textOf(part.value));
      if (part.type === 'file') {
        if (!isText && options.includes(fieldname)) {
          throw new Error(`its field "${fieldname}" takes a value, not a file`);
        }
        // A browser sends a file input that was left empty as a file without a name.
        if (part.filename || bytes.length > 0) add(fieldname, part.filename || 'upload', bytes);
      } else if (bytes.includes(REPLACEMENT)) {
        const advice = isText ? '. Send such text as a file' : '';
        throw new Error(`its field "${fieldname}" is not in UTF-8${advice}`);
      } else if (isText) {
        // The mark keeps the `encoding` of the files from applying to text that is decoded.
        add(fieldname, 'text.txt', Buffer.concat([BYTE_ORDER_MARK, bytes]));
      } else form.fields.set(fieldname, bytes.toString());
    }
  } catch (cause) {
    if (cause instanceof Refusal || (cause as { statusCode?: number }).statusCode === 413)
      throw cause;
    throw new SumwrightError('invalid-input', `The form is malformed: ${messageOf(cause)}.`, {
      cause,
    });
  }
  return form;
}

/** The parser has already decoded a field that was sent as JSON. */
const textOf = (value: unknown) => (typeof value === 'string' ? value : JSON.stringify(value));
