import { messageOf, SumwrightError } from '../errors.js';
import type { Edit } from './merge.js';

/** `['selector.similarity=0.4', 'weighter.features+=mine']`, or `{ 'selector.similarity': 0.4 }`. */
export type Settings = readonly string[] | Readonly<Record<string, unknown>>;

const SETTING = /^([^=.]+?(?:\.[^=.]+?)*)([+-]?)=(.*)$/s;
const LOOKS_LIKE_JSON = /^(?:[[{"]|(?:true|false|null|-?\d+(?:\.\d+)?(?:e[+-]?\d+)?)$)/;

function parseSetting(setting: string): Edit {
  const refuse = (reason: string): never => {
    throw new SumwrightError('invalid-option', `Cannot apply "${setting}": ${reason}.`);
  };
  const [, path, operator, text] =
    SETTING.exec(setting) ?? refuse('write PATH=VALUE, PATH+=NAME or PATH-=NAME');
  let value: unknown = /^-?\.\d+$/.test(text) ? Number(text) : text;
  try {
    if (LOOKS_LIKE_JSON.test(text)) value = JSON.parse(text);
  } catch (error) {
    refuse(`the value is not valid JSON (${messageOf(error)})`);
  }
  if (operator) value = { [operator === '+' ? 'add' : 'remove']: value };
  return { path: path.split('.'), value };
}

export const parseSettings = (settings: Settings): Edit[] =>
  Array.isArray(settings)
    ? settings.map(parseSetting)
    : Object.entries(settings).map(([path, value]) => ({ path: path.split('.'), value }));

/** The edit as command-line arguments, quoted for a shell. */
export function toFlag(edit: Edit): string {
  if ('without' in edit) return `--without ${shellQuoted(edit.without)}`;
  const { path, value } = edit;
  const text = typeof value === 'string' ? value : JSON.stringify(value);
  const change = /^\{"(add|remove)":"([^"\\]*)"\}$/.exec(text);
  const assignment = change ? `${change[1] === 'add' ? '+' : '-'}=${change[2]}` : `=${text}`;
  return `--set ${shellQuoted(path.join('.') + assignment)}`;
}

export const shellQuoted = (text: string): string =>
  /^[\w@%+=:,./-]+$/.test(text) ? text : `'${text.replaceAll("'", `'\\''`)}'`;
