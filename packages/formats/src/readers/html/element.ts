/** An element of a page, with only what reading needs. */
export interface Element {
  readonly name: string;
  readonly attributes: Readonly<Record<string, string | undefined>>;
  readonly parent?: Element;
  readonly children: (Element | string)[];
}

export const tags = (names: string): ReadonlySet<string> => new Set(names.split(/\s+/));

export const BLOCKS = tags(`address article aside blockquote caption center dd details dialog div dl
  dt fieldset figcaption figure footer form h1 h2 h3 h4 h5 h6 header hgroup hr legend li main menu
  nav noscript ol p pre section summary table td th tr ul`);

export const isElement = (node: Element | string): node is Element => typeof node !== 'string';

export function textOf(node: Element | string): string {
  if (!isElement(node)) return node;
  return node.name === 'br'
    ? '\n'
    : node.children.reduce<string>((all, child) => all + textOf(child), '');
}

/** The elements below one, in the page's order. */
export function descendantsOf(element: Element, found: Element[] = []): Element[] {
  for (const child of element.children) {
    if (!isElement(child)) continue;
    found.push(child);
    descendantsOf(child, found);
  }
  return found;
}

export const holds = ({ children }: Element, names: ReadonlySet<string>): boolean =>
  children.some((child) => isElement(child) && (names.has(child.name) || holds(child, names)));

export const spaced = (text: string): string => text.replace(/\s+/g, ' ').trim();

/** Takes out the elements that match a list of tags and classes: `blockquote, .signature`. */
export function remove(root: Element, selectors: string): void {
  const unwanted = new Set(selectors.split(', '));
  for (const { name, attributes, children } of descendantsOf(root)) {
    const classes = attributes['class']?.split(/\s+/) ?? [];
    if (unwanted.has(name) || classes.some((own) => unwanted.has(`.${own}`))) children.length = 0;
  }
}
