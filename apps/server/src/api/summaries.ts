import { type DocumentInput, toDocuments } from '@sumwright/core/runtime';
import type { FileReport, Request } from '@sumwright/workers';
import * as replies from './replies.js';
import {
  compressionRequest,
  evaluationRequest,
  keywordRequest,
  readRequest,
  summaryRequest,
} from './requests.js';
import { type Context, defineRoute } from './route.js';

export const MEDIA_TYPES = { text: 'text/plain', markdown: 'text/markdown', html: 'text/html' };

const noticesOf = (files: readonly FileReport[]) => files.flatMap(({ notices }) => notices);

async function answer(
  { run, reply, files }: Context<unknown, unknown>,
  request: Request,
  input: DocumentInput | DocumentInput[],
  format: keyof typeof MEDIA_TYPES | 'json',
) {
  const documents = [input].flat();
  // The length of the text tells most clusters apart, and costs nothing to find.
  const affinity = documents.reduce(
    (sum, entry) => sum + (typeof entry === 'string' ? entry : entry.text).length,
    0,
  );
  const notices = noticesOf(files);
  if (format === 'json')
    return run({ name: 'documents', args: [request, documents, notices] }, { affinity });
  const text = await run(
    { name: 'rendered', args: [request, documents, format, notices] },
    { affinity },
  );
  reply.type(`${MEDIA_TYPES[format]}; charset=utf-8`);
  return text;
}

export const summaryRoutes = [
  defineRoute({
    method: 'POST',
    path: '/v1/summaries',
    name: 'summarize',
    summary: 'Summarize documents as one cluster',
    body: summaryRequest,
    upload: 'documents',
    reply: replies.summary,
    handle(context) {
      const { documents, recipe, format, ...options } = context.body;
      return answer(context, { task: 'summary', recipe, options }, documents, format);
    },
  }),
  defineRoute({
    method: 'POST',
    path: '/v1/keywords',
    name: 'keywords',
    summary: 'List the most important words or phrases',
    body: keywordRequest,
    upload: 'documents',
    reply: replies.keywords,
    handle(context) {
      const { documents, recipe, format, ...options } = context.body;
      return answer(context, { task: 'keywords', recipe, options }, documents, format);
    },
  }),
  defineRoute({
    method: 'POST',
    path: '/v1/compressions',
    name: 'compress',
    summary: 'Keep of retrieved chunks what a language model needs to answer a question',
    body: compressionRequest,
    upload: 'chunks',
    reply: replies.compression,
    handle(context) {
      const { documents, recipe, format, ...options } = context.body;
      return answer(context, { task: 'compress', recipe, options }, documents, format);
    },
  }),
  defineRoute({
    method: 'POST',
    path: '/v1/documents',
    name: 'read',
    summary: 'Turn uploaded files into documents',
    body: readRequest,
    upload: 'documents',
    reply: replies.read,
    handle: ({ body, files, settings }) => ({
      documents: toDocuments(body.documents, settings.limits),
      files,
      notices: noticesOf(files),
    }),
  }),
  defineRoute({
    method: 'POST',
    path: '/v1/evaluations',
    name: 'evaluate',
    summary: 'Score recipes or given summaries against references',
    body: evaluationRequest,
    reply: replies.evaluation,
    handle({ body, run }) {
      const { clusters, recipes, summaries, task, metrics, top, scores, seed, ...request } = body;
      const trial = { clusters, recipes, summaries, task, metrics, top, scores, seed, request };
      return run({ name: 'evaluate', args: [trial] });
    },
  }),
];
