import type { BlockKind } from '../document-builder.js';
import { type Attributes, walk } from './xml.js';

/** What a style, a paragraph or a run says of its text. What it leaves unsaid is inherited. */
export interface Format {
  kind?: BlockKind;
  level?: number;
  vanish?: boolean;
  strike?: boolean;
  dstrike?: boolean;
  bold?: boolean;
  raised?: boolean;
  fixedWidth?: boolean;
}

/** Built-in styles have English names in every language of Word; only their ids are translated. */
const STYLE_KINDS: readonly (readonly [RegExp, BlockKind])[] = [
  [/^(?:heading ?\d|title|subtitle|toc ?heading)$/i, 'heading'],
  [/caption|^(?:toc ?\d|table of figures|bibliography|author|date)$/i, 'caption'],
  [/\bcode\b|sourcecode|preformatted|verbatim/i, 'code'],
];
const FIXED_WIDTH = /courier|consolas|menlo|mono\b/i;
/** The former state of what was changed, and the formats of a table's first row and the like. */
export const OTHER_FORMATS = ['pPrChange', 'rPrChange', 'tblGridChange', 'tblStylePr'];
/** Styles that are based on each other. It also ends a circle. */
const LONGEST_LINEAGE = 50;

/** Notes in `format` what an element of the properties of a paragraph or a run says. */
export function setProperty(format: Format, name: string, attributes: Attributes): void {
  const value = attributes['w:val'];
  const isOn = value !== '0' && value !== 'false' && value !== 'off';
  if (name === 'vanish' || name === 'strike' || name === 'dstrike') format[name] = isOn;
  else if (name === 'b') format.bold = isOn;
  else if (name === 'vertAlign') format.raised = value === 'superscript';
  else if (name === 'rFonts') format.fixedWidth = FIXED_WIDTH.test(attributes['w:ascii'] ?? '');
  // Levels count from 0, and 9 is body text.
  else if (name === 'outlineLvl')
    format.level = /^[0-8]$/.test(value ?? '') ? Number(value) + 1 : 0;
}

function formatOfName(name: string): Format {
  const kind = STYLE_KINDS.find(([pattern]) => pattern.test(name))?.[1];
  const level = Number(/^heading ?(\d)$/i.exec(name)?.[1]);
  return { ...(kind && { kind }), ...(level > 0 && { level }) };
}

/** Makes a function that gives a style's format, with what it inherits. */
export function stylesOf(xml: string, file: string): (id: string) => Format {
  const styles = new Map<string, { format: Format; name?: string; basedOn?: string }>();
  let style: ReturnType<typeof styles.get>;
  walk(xml, file, new Set(OTHER_FORMATS), {
    open(name, attributes) {
      if (name === 'style') styles.set(attributes['w:styleId'] ?? '', (style = { format: {} }));
      else if (style && (name === 'name' || name === 'basedOn')) style[name] = attributes['w:val'];
      else if (style) setProperty(style.format, name, attributes);
    },
  });
  function resolve(id: string | undefined, depth = 0): Format {
    if (!id || depth > LONGEST_LINEAGE) return {};
    const { format, name = id, basedOn } = styles.get(id) ?? {};
    return { ...resolve(basedOn, depth + 1), ...format, ...formatOfName(name) };
  }
  const resolved = new Map<string, Format>();
  return (id) => {
    const format = resolved.get(id) ?? resolve(id);
    resolved.set(id, format);
    return format;
  };
}
