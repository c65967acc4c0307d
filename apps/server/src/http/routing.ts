import multipart from '@fastify/multipart';
import { SumwrightError, validate } from '@sumwright/core/runtime';
import { readPage } from '@sumwright/web';
import type { Runner } from '@sumwright/workers';
import type { Pool } from '@sumwright/workers/pool';
import type { FastifyInstance, FastifyReply, FastifyRequest } from 'fastify';
import { readingOptions } from '../api/requests.js';
import type { Route, Services } from '../api/route.js';
import { routes } from '../api/routes.js';
import type { Access } from './access.js';
import { Admission } from './admission.js';
import { checkBody, parseBody } from './body.js';
import { Refusal } from './failures.js';
import { readForm } from './form.js';
import { bodyOfForm } from './upload.js';

/** Adds the API and the page. */
export async function addRoutes(
  app: FastifyInstance,
  access: Access,
  pool: Pool,
  services: Services,
) {
  app.removeAllContentTypeParsers();
  app.addContentTypeParser<Buffer>(
    'application/json',
    { parseAs: 'buffer' },
    async (_: unknown, bytes: Buffer) => parseBody(bytes),
  );
  await app.register(multipart);

  const admission = new Admission(services.settings, pool);
  for (const route of routes) {
    app.route({
      method: route.method,
      url: route.path.replace('{id}', ':id'),
      async onRequest(request, reply) {
        if (!route.open) access.checkKey(request.headers);
        if (route.body) admission.receive(request.raw, reply.raw);
      },
      handler: (request, reply) => handle(route, request, reply, { pool, admission, services }),
    });
  }

  for (const { path, type, content } of await readPage()) {
    app.get(path, (_, reply) => reply.type(type).send(content));
  }
  // Answered before any body is read.
  app.addHook('onRequest', async ({ is404 }) => {
    if (is404) throw new Refusal('not-found', 'There is no such route. /openapi.json lists them.');
  });
}

async function handle(
  route: Route,
  request: FastifyRequest,
  reply: FastifyReply,
  { pool, admission, services }: { pool: Pool; admission: Admission; services: Services },
) {
  const left = new AbortController();
  reply.raw.once('close', () => reply.raw.writableFinished || left.abort());
  const run: Runner['run'] = (call, options) => pool.run(call, { ...options, signal: left.signal });

  const stray = Object.keys(route.body?.shape ?? {}).find(
    (name) => name in (request.query as object),
  );
  if (stray !== undefined) {
    const message = `This route takes its options in the body. Move "${stray}" there from the URL.`;
    throw new SumwrightError('invalid-option', message);
  }
  const form = route.body && request.isMultipart() && (await formOf(route, request, services));
  if (route.body) admission.admit(reply.raw);
  const { body: given, files } =
    route.body && form
      ? await bodyOfForm(form, route.body, route.upload === 'chunks', run)
      : { body: request.body, files: [] };
  const body = route.body ? checkBody(route.body, given) : {};
  const query = route.query ? validate(route.query, request.query, 'The query string') : {};
  const { id = '' } = request.params as { id?: string };
  reply.code(route.status ?? 200);
  return route.handle({ ...services, body, files, query, id, reply, run });
}

function formOf({ body, upload }: Route, request: FastifyRequest, { settings }: Services) {
  if (!upload) throw new Refusal('unsupported-media-type', 'This route takes JSON, not files.');
  return readForm(request, Object.keys({ ...body?.shape, ...readingOptions.shape }), settings);
}
