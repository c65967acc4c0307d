/** Each schema here checks a request, gives its type, and describes it in /openapi.json. */
import {
  clusterSchema,
  documentSchema,
  documentsSchema,
  idSchema,
  z,
} from '@sumwright/core/runtime';
import { taskOptionsSchema } from '@sumwright/experiments';
import type { SeenInput } from '@sumwright/summarizer';
import { compressOptions, keywordOptions, summaryOptions } from './options.js';

export { withFlagsAs } from './advice.js';

export const MOST_CLUSTERS = 10_000;

const recipe = z
  .string({ error: 'expected the name of a recipe; GET /v1/recipes lists them' })
  .describe('A name from /v1/recipes.');

const documents = z.union([documentsSchema, z.string(), documentSchema], {
  error: 'expected a list of documents, each a text or { "id", "text" }',
});

const earlierSummary = z.object({
  recipe: z.string(),
  sentences: z.array(z.object({ text: z.string() })),
});
const seenItem = [z.string(), earlierSummary, documentSchema] as const;
const seen = z
  .union([...seenItem, z.array(z.union([...seenItem, documentsSchema]))], {
    error: 'expected documents, an earlier summary, or a list of them',
  })
  // Of an earlier summary the library reads only the fields above.
  .transform((value) => value as SeenInput)
  .describe('What the reader already knows: documents or summaries, oldest first.')
  .optional();

const oneCluster = {
  documents,
  recipe: recipe.optional(),
  seen,
  format: z.enum(['json', 'text', 'markdown', 'html']).default('json'),
};

export const summaryRequest = z.strictObject({ ...oneCluster, ...summaryOptions });
export const keywordRequest = z.strictObject({ ...oneCluster, ...keywordOptions });
export const compressionRequest = z.strictObject({
  documents: documents.describe('The chunks, as plain text or Markdown. Their ids may repeat.'),
  recipe: recipe.optional(),
  format: z.enum(['json', 'text']).default('json'),
  ...compressOptions,
  query: z.string().describe('The question that the passages must serve to answer.'),
});

/** The fields of a form that say how to read its files. */
export const readingOptions = z.strictObject({
  reader: z.string().describe('Reads every file as this format, such as text or csv.').optional(),
  encoding: z.string().describe('Of text without a byte-order mark. Default: utf-8.').optional(),
  field: z.string().describe('The field or column that holds the text in JSON and CSV.').optional(),
});
export const readRequest = z.strictObject({ documents: documentsSchema });

/** An option that is a text could be a path, so a metric takes only numbers and switches. */
const metric = z.union(
  [
    z.string(),
    z
      .object({ use: z.string() })
      .catchall(z.union([z.number(), z.boolean()], 'expected a number, or true or false')),
  ],
  { error: 'expected a name, or { "use": name } with options that are numbers or true or false' },
);

export const evaluationRequest = z.strictObject({
  clusters: z.array(clusterSchema).min(1).max(MOST_CLUSTERS),
  recipes: z.array(recipe).max(50).optional(),
  summaries: z
    .array(z.object({ system: idSchema, cluster: idSchema, text: z.string() }))
    .optional(),
  ...taskOptionsSchema.shape,
  metrics: z.array(metric).min(1).optional(),
  ...summaryOptions,
});

export const jobRequest = z.strictObject({
  clusters: z
    .array(z.union([clusterSchema, z.unknown().describe('Anything else gets a failure row.')]))
    .min(1)
    .max(MOST_CLUSTERS),
  task: z.enum(['summary', 'keywords', 'compress']).default('summary'),
  recipe: recipe.optional(),
  seen,
  ...summaryOptions,
  ...keywordOptions,
});

const whole = (range: z.ZodType<number>) =>
  z.preprocess((text) => (/^-?\d+$/.test(String(text)) ? Number(text) : text), range);

export const pageQuery = z.strictObject({
  offset: whole(z.int().min(0).max(MOST_CLUSTERS)).default(0),
  limit: whole(z.int().min(0).max(1000)).default(100),
});
