import { isSumwrightError, SumwrightError, validate, type z } from '@sumwright/core/runtime';
import type { FileReport, Runner, Upload } from '@sumwright/workers';
import { withFlagsAs } from '../api/advice.js';
import { readingOptions } from '../api/requests.js';
import type { Form } from './form.js';

const forClients = (message: string) => withFlagsAs('form field', message);

async function read(run: Runner['run'], upload: Upload) {
  if (upload.files.length === 0) return { documents: [], files: [] };
  const { documents, files } = await run({ name: 'read', args: [upload] }).catch(
    (cause: unknown) => {
      if (!isSumwrightError(cause)) throw cause;
      throw new SumwrightError(cause.code, forClients(cause.message), { cause });
    },
  );
  const reworded = ({ notices, ...file }: FileReport): FileReport => ({
    ...file,
    notices: notices.map(({ code, message }) => ({ code, message: forClients(message) })),
  });
  return { documents, files: files.map(reworded) };
}

/** The JSON body that a form stands for, and what became of each of its files. */
export async function bodyOfForm(
  form: Form,
  schema: z.ZodObject,
  chunks: boolean,
  run: Runner['run'],
): Promise<{ body: unknown; files: FileReport[] }> {
  const { reader, encoding, field, ...fields } = Object.fromEntries(form.fields);
  validate(readingOptions, { reader, encoding, field }, 'The form');
  const own = await read(run, { files: form.documents, reader, encoding, field, chunks });
  const seen = await read(run, { files: form.seen, encoding, field });
  const values = Object.entries(fields).map(([name, text]) => [
    name,
    valueOf(text, schema.shape[name]),
  ]);
  const body: unknown = {
    ...Object.fromEntries(values),
    documents: own.documents,
    ...(form.seen.length > 0 && { seen: seen.documents }),
  };
  return { body, files: [...own.files, ...seen.files] };
}

/** A form has only texts: `80` is a number of words, but may also be a query. */
function valueOf(text: string, schema: z.ZodType | undefined): unknown {
  if (schema?.safeParse?.(text).success) return text;
  if (text === 'true' || text === 'false') return text === 'true';
  return /^[\d.]+$/.test(text) ? Number(text) : text;
}
