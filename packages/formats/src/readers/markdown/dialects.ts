/** Marks of GitHub, Obsidian and site generators, which CommonMark would take for text. */

/** Task boxes, alerts and footnote marks. */
const MARKS = /^\[(?:[ xX]|![A-Za-z]+)\](?=\s)|^\[\^[\w-]+\]:|(?<!`)\[\^[\w-]{1,40}\](?![`+*])/g;
/** The fences of an admonition, the imports of MDX, and the tags of Hugo and Jekyll. */
const TEMPLATE =
  /^(?::::.*|!!! \w.*|import .{1,200} from ['"].*)$|(?<!`)(?:\{\{[<%].{0,500}?[>%]\}\}|\{%.{0,500}?%\})/gm;
/** `[[Page]]` and `[[Page|its label]]`; with `!` before it, the page or picture is embedded. */
const WIKI_LINK = /(?<![`\w\]])(!?)\[\[(?:[^[\]|\n]{1,200}\|)?(\p{L}[^[\]|\n]{0,200})\]\](?!\()/gu;
const HIGHLIGHT = /(?<!\S)==([^\s=][^=\n]{0,500})(?<!\s)==/g;

export const asCommonMark = (paragraph: string): string =>
  paragraph
    .replace(MARKS, '')
    .replace(TEMPLATE, '')
    .replace(WIKI_LINK, (_, embeds: string, label: string) => (embeds ? '' : label))
    .replace(HIGHLIGHT, '$1');
