/** The part of zod that options and requests need. All of it would double the time to load core. */
// prettier-ignore
export {
  array, boolean, custom, discriminatedUnion, enum, int, literal, looseObject, number, object,
  partialRecord, preprocess, record, strictObject, string, tuple, union, unknown,
} from 'zod';
export type { input, output, ZodObject, ZodType } from 'zod';
