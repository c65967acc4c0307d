import {
  type Component,
  KINDS,
  optionsSchema,
  type Registry,
  unknownName,
} from '@sumwright/core/runtime';
import { printable, toJson } from '@sumwright/formats';
import type { Command } from 'commander';
import { formatAmong, summarizerOf } from '../arguments.js';
import { addOptions, type SharedOptions } from '../options.js';
import { readsOf } from '../output/option-files.js';
import { withOutput } from '../output/output.js';

const LISTABLE = ['recipe', ...KINDS];
const FORMATS = ['text', 'json'];

/** The part of an option's JSON Schema that the text shows. */
interface OptionSchema {
  readonly default?: unknown;
  readonly enum?: readonly unknown[];
  readonly description?: string;
}

interface Entry {
  readonly kind: string;
  readonly name: string;
  readonly description: string;
  /** A recipe's own parts, and what it extends. */
  readonly definition?: object;
  readonly plugin?: string;
  readonly extensions?: readonly string[];
  readonly options?: Readonly<Record<string, OptionSchema>>;
}

export function configure(command: Command): void {
  addOptions(command, 'plugin', 'out')
    .option('--format <name>', 'text or json')
    .argument('[kind]', `one of: ${LISTABLE.join(', ')}`)
    .action(list);
}

async function list(given: string | undefined, options: SharedOptions): Promise<void> {
  const kind = given?.replace(/s$/, '');
  if (given && !LISTABLE.some((known) => known === kind))
    throw unknownName('kind', given, LISTABLE);
  const format = formatAmong(FORMATS, options);
  const { registry } = (await summarizerOf(options)).runtime;
  const entries = entriesOf(registry, format === 'json' || kind === 'recipe').filter(
    (entry) => !kind || entry.kind === kind,
  );
  const text = format === 'json' ? `${toJson(entries, 2)}\n` : printable(toText(entries));
  await withOutput(options.out, readsOf([], options), (write) => write(text));
}

function entriesOf(registry: Registry, withDefinitions: boolean): Entry[] {
  const recipes = [...registry.recipes].map(([name, { description = '', ...definition }]) => ({
    kind: 'recipe',
    name,
    description,
    definition: withDefinitions ? definition : undefined,
  }));
  const components = KINDS.flatMap((kind) => registry.list(kind)).map((component) => {
    const { kind, name, description, extensions } = component;
    const plugin = registry.ownerOf(component);
    return { kind, name, description, plugin, extensions, options: optionsOf(component) };
  });
  return [...recipes, ...components];
}

const optionsOf = (component: Component) =>
  optionsSchema(component).toJSONSchema({ io: 'input', unrepresentable: 'any' })
    .properties as Entry['options'];

function toText(entries: readonly Entry[]): string {
  const sections = LISTABLE.flatMap((kind) => {
    const ofKind = entries.filter((entry) => entry.kind === kind);
    const width = Math.max(...ofKind.map(({ name }) => name.length));
    const indent = ' '.repeat(Math.max(0, width + 6));
    const lines = ofKind.flatMap(
      ({ name, description, extensions, options = {}, definition = {} }) => [
        `  ${name.padEnd(width)}  ${description}${extensions ? ` (${extensions.join(' ')})` : ''}`,
        ...Object.entries(definition).map(
          ([part, value]) => `${indent}${part} = ${JSON.stringify(value)}`,
        ),
        ...Object.entries(options).map((option) => `${indent}${optionLine(...option)}`),
      ],
    );
    return lines.length > 0 ? [`${kind}s\n${lines.join('\n')}\n`] : [];
  });
  return sections.join('\n');
}

function optionLine(name: string, schema: OptionSchema): string {
  const value = schema.default === undefined ? '' : ` = ${JSON.stringify(schema.default)}`;
  const choices = schema.enum ? ` (${schema.enum.join(' | ')})` : '';
  return `${name}${value}${choices}${schema.description ? `: ${schema.description}` : ''}`;
}
