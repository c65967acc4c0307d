const TAG = /<(\/?)([a-z][\w-]*)([^<>]*)>/gi;
const UNSHOWN = /^(?:del|s|strike|script|style|template|rt|rp)$/;
const HIDING_STYLE = /style\s*=[^=]*(?:display:\s*none|visibility:\s*hidden|line-through)/i;

const hides = (name: string, attributes: string) =>
  UNSHOWN.test(name) ||
  /\shidden(?![\w-])/i.test(attributes.replace(/"[^"]*"|'[^']*'/g, '')) ||
  HIDING_STYLE.test(attributes);

/** Follows the HTML tags of a Markdown text, since one that hides or strikes may span its blocks. */
export class HiddenHtml {
  /** By name, the closing tags still to come. A tag that is never closed is only mentioned. */
  private readonly closings = new Map<string, number>();
  private name = '';
  private depth = 0;

  constructor(source: string) {
    for (const [, name] of source.matchAll(/<\/([a-z][\w-]*)/gi)) this.count(name.toLowerCase(), 1);
  }

  get isOpen(): boolean {
    return this.depth > 0 && (this.closings.get(this.name) ?? 0) > 0;
  }

  /** The next HTML of the text, with nothing but line ends in the place of what is not shown. */
  shownOf(html: string): string {
    let shown = '';
    let from = 0;
    const passTo = (end: number, isHidden: boolean) => {
      const part = html.slice(from, (from = end));
      shown += isHidden ? part.replace(/[^\n]+/g, '') : part;
    };
    for (const { 0: tag, 1: closes, 2: given, 3: attributes, index } of html.matchAll(TAG)) {
      const [name, wasOpen] = [given.toLowerCase(), this.isOpen];
      passTo(index, wasOpen);
      if (closes) this.count(name, -1);
      if (wasOpen && name === this.name) this.depth += closes ? -1 : 1;
      else if (!wasOpen && !closes && hides(name, attributes)) [this.name, this.depth] = [name, 1];
      passTo(index + tag.length, wasOpen || this.isOpen);
    }
    passTo(html.length, this.isOpen);
    return shown;
  }

  private count(name: string, change: number) {
    this.closings.set(name, (this.closings.get(name) ?? 0) + change);
  }
}
