import type { z } from '@sumwright/core';
import type { FileReport, RecipeInfo, Runner } from '@sumwright/workers';
import type { Jobs } from '@sumwright/workers/jobs';
import type { FastifyReply } from 'fastify';
import type { Metrics } from '../http/metrics.js';
import type { Settings } from '../settings.js';

/** What lives as long as the server. */
export interface Services {
  readonly settings: Settings;
  readonly recipes: readonly RecipeInfo[];
  readonly jobs: Jobs;
  readonly metrics: Metrics;
}

export interface Context<Body, Query> extends Services {
  readonly body: Body;
  /** What became of each file, where the body was a form. */
  readonly files: readonly FileReport[];
  readonly query: Query;
  /** The `{id}` of the path, if it has one. */
  readonly id: string;
  readonly reply: FastifyReply;
  /** Runs a task in the pool, unless the client has left by its turn. */
  readonly run: Runner['run'];
}

/** One entry drives the handler, the checks and the entry in /openapi.json. */
export interface Route<
  Body extends z.ZodObject = z.ZodObject,
  Query extends z.ZodObject = z.ZodObject,
> {
  readonly method: 'GET' | 'POST' | 'DELETE';
  readonly path: string;
  readonly name: string;
  readonly summary: string;
  /** A route with a body is work for the pool, and is refused when the server is full. */
  readonly body?: Body;
  /** The body may also be a form with files. As chunks, Markdown files keep their marks. */
  readonly upload?: 'documents' | 'chunks';
  readonly query?: Query;
  readonly status?: number;
  /** Absent where the reply is plain text. */
  readonly reply?: z.ZodType;
  /** Whether it needs no API key. */
  readonly open?: boolean;
  handle(context: Context<z.output<Body>, z.output<Query>>): unknown;
}

export const defineRoute = <Body extends z.ZodObject, Query extends z.ZodObject>(
  route: Route<Body, Query>,
): Route => route;
