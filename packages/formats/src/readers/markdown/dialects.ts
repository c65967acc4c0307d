/** Marks of GitHub, Obsidian and site generators, which CommonMark would take for text. */

/** Task boxes, alerts and footnote marks. */
const MARKS = /^\[(?:[ xX]|![A-Za-z]+)\](?=\s)|^\[\^[\w-]+\]:|(?<!`)\[\^[\w-]{1,40}\](?![`+*])/g;
/** The fences of an admonition, the imports of MDX, and the tags of Hugo and Jekyll. */
const TEMPLATE =
  /^(?::::.*|!!! \w.*|import .{1,200} from ['"].*)$|(?<!`)(?:\{\{[<%].{0,500}?[>%]\}\}|\{%.{0,500}?%\})/gm;
/** `[[Page]]` and `[[Page|its label]]`; with `!` before it, the page or picture is embedded. */
const WIKI_LINK = /(?<![`\w\]])(!?)\[\[(?:[^[\]|\n]{1,200}\|)?(\p{L}[^[\]|\n]{0,200})\]\](?!\()/gu;
const HIGHLIGHT = /(?<!\S)==([^\s=][^=\n]{0,500})(?<!\s)==/g;
/** GitHub strikes text between single tildes too. Before a figure, a tilde means "about". */
const STRUCK = /(?<![^\s(])~(\p{L}[^~`\n]{0,500})(?<!\s)~(?![\w~/])/gu;
/** Obsidian's comments, and those of MDX. */
const COMMENT = /(?<!\S)(?:%%[^%`]{1,2000}%%|\{\/\*[^*]{1,2000}\*\/\})(?![\w`])/g;

export const asCommonMark = (paragraph: string): string =>
  paragraph
    .replace(MARKS, '')
    .replace(TEMPLATE, '')
    .replace(WIKI_LINK, (_, embeds: string, label: string) => (embeds ? '' : label))
    .replace(COMMENT, (comment) => comment.replace(/[^\n]+/g, ''))
    .replace(STRUCK, '~~$1~~')
    .replace(HIGHLIGHT, '$1');
