import * as z from 'zod';
import type { Component, OptionsShape } from './component.js';

function schemaOf(option: OptionsShape[string]): z.ZodType {
  if (typeof option === 'number') return z.number().default(option);
  if (typeof option === 'string') return z.string().default(option);
  if (typeof option === 'boolean') return z.boolean().default(option);
  return option;
}

const NO_OPTIONS = z.strictObject({});

export function optionsSchema({ options }: Component): z.ZodObject {
  if (!options) return NO_OPTIONS;
  const entries = Object.entries(options).map(([name, option]) => [name, schemaOf(option)]);
  return z.strictObject(Object.fromEntries(entries));
}
