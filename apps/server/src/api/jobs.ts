import { type Job, planJob } from '@sumwright/workers/jobs';
import { Refusal } from '../http/failures.js';
import * as replies from './replies.js';
import { jobRequest, pageQuery } from './requests.js';
import { defineRoute, type Services } from './route.js';

const NOT_DURABLE = {
  code: 'not-durable',
  message:
    'This job and its results end with the server process. Start the server with --queue to keep them.',
};

function present<Found extends Job>(job: Found | undefined, { jobs, settings }: Services) {
  if (job) return { ...job, durable: jobs.durable, notices: jobs.durable ? [] : [NOT_DURABLE] };
  const restart = jobs.durable ? '' : ', and none outlives the server process';
  const message = `There is no such job. A job is kept for ${settings.retention} s after it ends${restart}.`;
  throw new Refusal('not-found', message);
}

export const jobRoutes = [
  defineRoute({
    method: 'POST',
    path: '/v1/jobs',
    name: 'submitJob',
    summary: 'Start a job of many clusters',
    body: jobRequest,
    status: 202,
    reply: replies.job,
    async handle(context) {
      const { clusters, task, recipe, ...options } = context.body;
      const request = { task, recipe, options };
      await context.run({ name: 'check', args: [request] });
      const plan = await planJob(request, clusters, context.settings.limits);
      const job = await context.jobs.submit(plan);
      context.reply.header('location', `/v1/jobs/${job.id}`);
      return present(job, context);
    },
  }),
  defineRoute({
    method: 'GET',
    path: '/v1/jobs/{id}',
    name: 'readJob',
    summary: "A job's progress, and a page of its results in input order",
    query: pageQuery,
    reply: replies.jobPage,
    handle: async (context) => present(await context.jobs.read(context.id, context.query), context),
  }),
  defineRoute({
    method: 'DELETE',
    path: '/v1/jobs/{id}',
    name: 'cancelJob',
    summary: 'Cancel a job, and keep its results so far',
    reply: replies.job,
    handle: async (context) => present(await context.jobs.cancel(context.id), context),
  }),
];
