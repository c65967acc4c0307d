import { createRequire } from 'node:module';
import { z } from '@sumwright/core';
import { failure } from './replies.js';
import { readingOptions } from './requests.js';
import type { Route } from './route.js';
import { MEDIA_TYPES } from './summaries.js';

const TEXT = { schema: { type: 'string' } };

function jsonSchemaOf(schema: z.ZodType) {
  const { $schema, ...rest } = schema.toJSONSchema({ io: 'input' });
  return rest;
}

const asJson = (schema: z.ZodType) => ({ 'application/json': { schema: jsonSchemaOf(schema) } });

function asForm(body: z.ZodObject) {
  const files = z.array(z.string().meta({ format: 'binary' }));
  const seen = 'seen' in body.shape ? { seen: files.optional() } : {};
  const form = z.strictObject({
    ...body.shape,
    ...readingOptions.shape,
    documents: files,
    ...seen,
  });
  return { 'multipart/form-data': { schema: jsonSchemaOf(form) } };
}

function parametersOf({ path, query }: Route) {
  const inQuery = Object.entries((query && jsonSchemaOf(query).properties) ?? {});
  return [
    ...(path.includes('{id}') ? [{ name: 'id', in: 'path', required: true, ...TEXT }] : []),
    ...inQuery.map(([name, schema]) => ({ name, in: 'query', schema })),
  ];
}

function operationOf(route: Route) {
  const { body, reply, status = 200 } = route;
  const rendered = Object.entries(MEDIA_TYPES).filter(
    ([format]) => body?.shape['format']?.safeParse(format).success,
  );
  const content = {
    ...(reply ? asJson(reply) : { 'text/plain': TEXT }),
    ...Object.fromEntries(rendered.map(([, type]) => [type, TEXT])),
  };
  return {
    operationId: route.name,
    summary: route.summary,
    parameters: parametersOf(route),
    ...(route.open && { security: [] }),
    ...(body && {
      requestBody: {
        required: true,
        content: { ...asJson(body), ...(route.upload && asForm(body)) },
      },
    }),
    responses: {
      [status]: { description: 'Done.', content },
      default: { $ref: '#/components/responses/Failure' },
    },
  };
}

export function openApiOf(routes: readonly Route[]): object {
  const { version } = createRequire(import.meta.url)('@sumwright/server/package.json') as {
    version: string;
  };
  const paths: Record<string, Record<string, object>> = {};
  for (const route of routes)
    (paths[route.path] ??= {})[route.method.toLowerCase()] = operationOf(route);
  const description = 'The request failed. With 429 and 503, Retry-After says when to try again.';
  return {
    openapi: '3.1.0',
    info: { title: 'Sumwright', version },
    paths,
    // A server on loopback needs no key.
    security: [{ apiKey: [] }, {}],
    components: {
      securitySchemes: { apiKey: { type: 'http', scheme: 'bearer' } },
      responses: { Failure: { description, content: asJson(failure) } },
    },
  };
}
