import { z } from '@sumwright/core';
import { jobRoutes } from './jobs.js';
import { openApiOf } from './openapi.js';
import * as replies from './replies.js';
import { defineRoute, type Route } from './route.js';
import { summaryRoutes } from './summaries.js';

let description: object | undefined;

export const routes: readonly Route[] = [
  ...summaryRoutes,
  ...jobRoutes,
  defineRoute({
    method: 'GET',
    path: '/v1/recipes',
    name: 'listRecipes',
    summary: 'The recipes that a request may name',
    reply: replies.recipes,
    handle: ({ recipes }) => ({ recipes }),
  }),
  defineRoute({
    method: 'GET',
    path: '/healthz',
    name: 'health',
    summary: 'Whether the server answers, and whether its queue takes jobs',
    open: true,
    reply: replies.health,
    handle({ jobs }) {
      const queue = jobs.available ? 'up' : jobs.full ? 'full' : 'down';
      return { status: 'ok', queue: jobs.durable ? queue : 'none' };
    },
  }),
  defineRoute({
    method: 'GET',
    path: '/metrics',
    name: 'metrics',
    summary: 'Metrics for Prometheus',
    handle({ metrics: { registry }, reply }) {
      reply.type(registry.contentType);
      return registry.metrics();
    },
  }),
  defineRoute({
    method: 'GET',
    path: '/openapi.json',
    name: 'describe',
    summary: 'This description',
    open: true,
    reply: z.looseObject({}),
    handle: () => (description ??= openApiOf(routes)),
  }),
];
