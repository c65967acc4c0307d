import * as z from 'zod';
import {
  type DocumentInput,
  documentsSchema,
  idSchema,
  optionalId,
  optionalText,
} from './document.js';

export const referenceSchema = z.object({
  id: idSchema.optional(),
  text: z.string(),
  words: z.int().positive().optional(),
});

const evidenceSchema = z.object({ document: idSchema, text: z.string().optional() });

export const clusterSchema = z.object({
  id: idSchema,
  query: optionalText,
  follows: optionalId,
  documents: documentsSchema,
  references: z
    .array(z.union([z.string().transform((text): Reference => ({ text })), referenceSchema]))
    .optional(),
  answers: z.array(z.string()).optional(),
  evidence: z.array(evidenceSchema).optional(),
  labels: z.record(z.string(), z.unknown()).optional(),
});

/** A summary written by a person; `words` is the length that was asked of them. */
export type Reference = z.output<typeof referenceSchema>;
/** A document, or some text of it, that the answer rests on. */
export type Evidence = z.output<typeof evidenceSchema>;

/** One line of a cluster file. */
export interface Cluster {
  readonly id: string;
  readonly query?: string;
  readonly follows?: string;
  readonly documents: readonly DocumentInput[];
  readonly references?: readonly Reference[];
  /** Any of these answers the query. An empty list says that the documents do not. */
  readonly answers?: readonly string[];
  readonly evidence?: readonly Evidence[];
  /** What trainable components learn from, by the name of their stage. */
  readonly labels?: Readonly<Record<string, unknown>>;
}
