import { type DocumentInput, toDocuments } from '@sumwright/core/runtime';
import type { Request } from '@sumwright/workers';
import * as replies from './replies.js';
import { evaluationRequest, keywordRequest, readRequest, summaryRequest } from './requests.js';
import { type Context, defineRoute } from './route.js';

export const MEDIA_TYPES = { text: 'text/plain', markdown: 'text/markdown', html: 'text/html' };

async function answer(
  { run, reply }: Context<unknown, unknown>,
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
  if (format === 'json')
    return run({ name: 'documents', args: [request, documents] }, { affinity });
  const text = await run({ name: 'rendered', args: [request, documents, format] }, { affinity });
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
    upload: true,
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
    upload: true,
    reply: replies.keywords,
    handle(context) {
      const { documents, recipe, format, ...options } = context.body;
      return answer(context, { task: 'keywords', recipe, options }, documents, format);
    },
  }),
  defineRoute({
    method: 'POST',
    path: '/v1/documents',
    name: 'read',
    summary: 'Turn uploaded files into documents',
    body: readRequest,
    upload: true,
    reply: replies.read,
    handle: ({ body, settings }) => ({ documents: toDocuments(body.documents, settings.limits) }),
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
