import { execFileSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';

const COMMAND = fileURLToPath(new URL('../../../apps/cli/bin/sumwright.js', import.meta.url));

interface Option {
  readonly default?: unknown;
  readonly enum?: readonly unknown[];
  readonly description?: string;
}

/** A row of `sumwright list --format json`. */
interface Entry {
  readonly kind: string;
  readonly name: string;
  readonly description: string;
  readonly definition?: { readonly extends?: string };
  readonly plugin?: string;
  readonly extensions?: readonly string[];
  readonly options?: Readonly<Record<string, Option>>;
}

const INTRODUCTION = `# Recipes and components

<!-- Written by "npm run docs:components" from the descriptions in the code. -->

Every summarizer is a recipe: JSON that names components and their options. Choose one with \`--recipe NAME\`, and
change a part with \`--set PATH=VALUE\`, as in \`--set selector.similarity=0.4\`. \`sumwright list recipe\` prints each
recipe's parts. To add your own, see [plugins](plugins.md).`;

const code = (text: unknown) => `\`${text}\``;
const row = (cells: readonly string[]) =>
  `| ${cells.map((cell) => cell.replaceAll('|', '\\|')).join(' | ')} |`;
const table = (head: readonly string[], rows: readonly string[][]) =>
  [head, head.map(() => '---'), ...rows].map(row).join('\n');
const headingOf = (kind: string) => `${kind[0].toUpperCase()}${kind.slice(1)}s`;

const recipeTable = (recipes: readonly Entry[]) =>
  table(
    ['recipe', 'extends', 'what it is'],
    recipes.map(({ name, definition, description }) => [
      code(name),
      definition?.extends ? code(definition.extends) : '',
      description,
    ]),
  );

function optionRow([name, { default: value, enum: choices, description }]: [string, Option]) {
  const meaning = [description, choices && `One of ${choices.map(code).join(', ')}.`];
  const shown = value === undefined ? '' : code(JSON.stringify(value));
  return [code(name), shown, meaning.filter(Boolean).join(' ')];
}

function componentSection({ name, description, plugin, extensions, options = {} }: Entry): string {
  const reads = extensions?.length ? ` Reads ${extensions.map(code).join(', ')}.` : '';
  const rows = Object.entries(options).map(optionRow);
  return [
    `### ${code(name)}`,
    `${description}${reads} From ${code(plugin)}.`,
    ...(rows.length > 0 ? [table(['option', 'default', 'meaning'], rows)] : []),
  ].join('\n\n');
}

/** The command must be built. */
export function componentsPage(): string {
  const args = [COMMAND, 'list', '--format', 'json'];
  const entries = JSON.parse(execFileSync(process.execPath, args, { encoding: 'utf8' })) as Entry[];
  const kinds = [...new Set(entries.map(({ kind }) => kind))];
  const links = kinds.map((kind) => `[${headingOf(kind)}](#${kind}s)`).join(' · ');
  const sections = kinds.flatMap((kind) => {
    const ofKind = entries.filter((entry) => entry.kind === kind);
    const body = kind === 'recipe' ? [recipeTable(ofKind)] : ofKind.map(componentSection);
    return [`## ${headingOf(kind)}`, ...body];
  });
  return `${[INTRODUCTION, links, ...sections].join('\n\n')}\n`;
}
