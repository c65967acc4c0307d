/** The HTTP API's requests, with files added, and without the fields that an agent has no use for. */
import { documentSchema, z } from '@sumwright/core/runtime';
import {
  compressionRequest,
  keywordRequest,
  readingOptions,
  summaryRequest,
} from '@sumwright/server/requests';

const document = documentSchema.omit({ sentences: true, blocks: true, locations: true });
const texts = z.array(z.union([z.string(), document])).optional();
const paths = z.array(z.string()).optional();

const sources = {
  documents: texts.describe('Texts, each a string or an object with "text" and an "id" to cite.'),
  files: paths.describe(
    'Files or folders to read: PDF, Word, HTML, Markdown, text, subtitles, CSV or JSON.',
  ),
  ...readingOptions.shape,
};

export type Sources = z.output<z.ZodObject<typeof sources>>;

export const summarizeInput = summaryRequest
  .omit({ recipe: true, format: true, overrun: true, withDocuments: true })
  .extend({
    ...sources,
    seen: texts.describe('Texts or earlier summaries that the reader knows. Only news is told.'),
    seenFiles: paths.describe('Files or folders that the reader knows, oldest first.'),
  });

export const compressInput = compressionRequest
  .omit({ recipe: true, format: true })
  .extend(sources);

export const keywordsInput = keywordRequest
  .omit({ recipe: true, format: true, seen: true })
  .extend(sources);
