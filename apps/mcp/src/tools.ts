import type { CallToolResult, McpServer } from '@modelcontextprotocol/server';
import {
  type Compression,
  type Document,
  isSumwrightError,
  type Keywords,
  type Summary,
  toDocuments,
  type z,
} from '@sumwright/core/runtime';
import { oneLine } from '@sumwright/formats';
import { withFlagsAs } from '@sumwright/server/requests';
import type { Summarizer } from '@sumwright/summarizer';
import type { Folders } from './folders.js';
import { Reading } from './reading.js';
import { compressInput, keywordsInput, type Sources, summarizeInput } from './schemas.js';

const DESCRIPTIONS = {
  summarize:
    'Summarizes long or many documents in their own sentences, each cited to its source. Use it for an overview, for a short answer to a question ("query"), for what is new since other texts ("seen", "seenFiles"), or for a digest by story or day ("by"). The default length is 100 words. It never rewords.',
  compress:
    'Cuts documents or retrieved chunks down to the passages needed to answer one question, verbatim and best first, each cited to its source. Use it in place of reading whole files when you have a specific question. It keeps headings, code blocks and table rows. Set "tokens" for a hard limit; without a budget it drops only what is surely not needed.',
  keywords:
    'Lists the most important words or phrases of documents, with their weights. Use it to see what they are about, to tag them, or to find search terms. It gives no sentences.',
};

/** The result, and what a model reads of it. */
type Answer = readonly [result: Summary | Compression | Keywords, text: string];
type Options<Input> = Omit<Input, keyof Sources>;

const cited = ({ passages }: Compression) =>
  passages.map(({ document, text }) => `[source: ${oneLine(document)}]\n${text}\n`).join('\n');

export function addTools(server: McpServer, summarizer: Summarizer, folders: Folders): void {
  const markdown = async (result: Summary | Keywords, documents: readonly Document[]) => {
    const render = await summarizer.runtime.open('renderer', 'markdown');
    return [result, await render({ result: { ...result, notices: [] }, documents })] as const;
  };
  const documentsOf = async (reading: Reading) =>
    toDocuments(await reading.documents(), summarizer.limits);

  function add<Input extends Sources>(
    name: keyof typeof DESCRIPTIONS,
    inputSchema: z.ZodType<Input>,
    run: (reading: Reading, options: Options<Input>) => Promise<Answer>,
  ) {
    const where =
      folders.paths.length > 0
        ? `Files must lie in ${folders.paths.join(' or ')}.`
        : 'No folder is open to it, so give texts, not files.';
    const description = `${DESCRIPTIONS[name]} ${where}`;
    const annotations = { readOnlyHint: true, openWorldHint: false };
    server.registerTool(name, { description, inputSchema, annotations }, async (input) => {
      const { documents, files, reader, encoding, field, ...options } = input;
      const reading = new Reading(summarizer, folders, input);
      return run(reading, options).then((answer) => replyOf(answer, reading), failureOf);
    });
  }

  add('summarize', summarizeInput, async (reading, { seen = [], seenFiles = [], ...options }) => {
    const documents = await documentsOf(reading);
    const known = [...(await reading.seen(seenFiles)), ...seen];
    return markdown(await summarizer.summarize(documents, { ...options, seen: known }), documents);
  });
  add('compress', compressInput, async (reading, options) => {
    const result = await summarizer.compress(await reading.documents({ chunks: true }), options);
    return [result, cited(result)];
  });
  add('keywords', keywordsInput, async (reading, options) => {
    const documents = await documentsOf(reading);
    return markdown(await summarizer.keywords(documents, options), documents);
  });
}

const forAgents = (message: string) => withFlagsAs('argument', message);

/** Many clients show a model only the text, so the notices are there too. */
function replyOf([result, text]: Answer, reading: Reading): CallToolResult {
  const notices = [
    ...reading.notices.map(({ code, message }) => ({ code, message: forAgents(message) })),
    ...(result.notices ?? []),
  ];
  const lines = notices.map(({ message }) => `\nNotice: ${oneLine(message)}`);
  return {
    content: [{ type: 'text', text: (text + lines.join('')).trim() }],
    structuredContent: { ...result, notices },
  };
}

function failureOf(error: unknown): CallToolResult {
  if (!isSumwrightError(error)) throw error;
  return { isError: true, content: [{ type: 'text', text: forAgents(error.message) }] };
}
