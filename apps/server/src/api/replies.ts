/** The replies, for /openapi.json. The compiler holds each to the type that the library gives. */
import {
  type Compression,
  documentSchema,
  type Failure,
  type Keywords,
  type Summary,
  z,
} from '@sumwright/core/runtime';
import type { FileReport, RecipeInfo } from '@sumwright/workers';
import type { Job, JobPage } from '@sumwright/workers/jobs';

const id = z.string().optional();
const notice = z.object({ code: z.string(), message: z.string() });
const notices = z.array(notice);
const spans = z
  .array(z.tuple([z.int(), z.int()]))
  .describe("[start, end) in UTF-16 code units of the document's text.");
const documents = z.array(documentSchema.extend({ id: z.string() }));

export const failure = z.object({ id, error: notice }) satisfies z.ZodType<Failure>;

const citations = z.array(z.object({ document: z.string(), spans }));

const sentence = z.object({
  text: z.string(),
  document: z.string(),
  spans,
  score: z.number(),
  location: z.object({ line: z.int(), page: z.int(), time: z.number() }).partial().optional(),
  speaker: z.string().optional(),
  section: z.array(z.string()).describe('The headings above it, outermost first.').optional(),
  heading: z.string().describe('A heading that reverses or limits it.').optional(),
  answer: z.literal(true).describe('It answers the query.').optional(),
  explanation: z
    .object({
      phrases: z.array(z.object({ phrase: z.string(), weight: z.number() })),
      support: citations.describe('Sentences of other documents that say the same.'),
      conflicts: citations.describe('Sentences that give another figure, or deny it.').optional(),
      sources: z
        .object({ count: z.int(), of: z.int() })
        .describe('How many of all the documents make its point.')
        .optional(),
    })
    .optional(),
});

const group = z.object({
  label: z.string(),
  documents: z.array(z.string()),
  sentences: z.array(z.int()).describe("Indices into the summary's sentences."),
});

export const summary = z.object({
  id,
  recipe: z.string(),
  text: z.string(),
  words: z.int(),
  sentences: z.array(sentence),
  groups: z.array(group).describe('One for each story, day or document, with "by".').optional(),
  notices,
  documents: documents.optional(),
}) satisfies z.ZodType<Summary>;

export const keywords = z.object({
  id,
  recipe: z.string(),
  keywords: z.array(z.object({ word: z.string(), weight: z.number() })),
  notices: notices.optional(),
}) satisfies z.ZodType<Keywords>;

const passage = z.object({
  document: z.string(),
  text: z.string(),
  spans,
  score: z.number(),
  metadata: z.unknown().describe("The chunk's own.").optional(),
});

export const compression = z.object({
  id,
  recipe: z.string(),
  text: z.string(),
  words: z.int(),
  passages: z.array(passage).describe('Best first.'),
  notices,
}) satisfies z.ZodType<Compression>;

const file = z.object({
  name: z.string(),
  documents: z.array(z.string()).describe('The ids of its documents.'),
  notices,
}) satisfies z.ZodType<FileReport>;

export const read = z.object({ documents, files: z.array(file), notices });

export const evaluation = z.looseObject({
  clusters: z.array(z.string()),
  headlines: z.array(z.string()),
  systems: z.array(z.looseObject({ name: z.string() })),
  comparisons: z.array(z.looseObject({})),
  notices,
});

const recipe = z.object({
  name: z.string(),
  description: z.string(),
  default: z.boolean(),
  query: z.boolean(),
  seen: z.boolean(),
  references: z.boolean(),
  components: z.array(z.string()).describe('Those from plugins, as kind:name@version.'),
}) satisfies z.ZodType<RecipeInfo>;

export const recipes = z.object({ recipes: z.array(recipe) });

export const job = z.object({
  id: z.string(),
  status: z.enum(['running', 'completed', 'cancelled']),
  total: z.int(),
  done: z.int(),
  failed: z.int(),
  createdAt: z.string(),
  expiresAt: z.string().optional(),
  durable: z.boolean().describe('Whether the job outlives the server process.'),
  notices,
}) satisfies z.ZodType<Job>;

export const jobPage = job.extend({
  results: z.array(z.union([summary, keywords, compression, failure])),
  next: z.int().describe('The offset to ask for next. Absent after the last row.').optional(),
}) satisfies z.ZodType<JobPage>;

export const health = z.object({
  status: z.literal('ok'),
  queue: z.enum(['none', 'up', 'full', 'down']),
});
