import { checkLimit, type ReaderJob } from '@sumwright/core/runtime';
import { parseHTML } from 'linkedom/worker';
import { tidy } from './tidy.js';

/** The part of the DOM that we read. */
export interface PageNode {
  readonly nodeType: number;
  readonly localName?: string;
  readonly className?: string;
  readonly textContent: string;
  readonly parentNode: PageNode;
  readonly firstChild: PageNode | null;
  readonly nextSibling: PageNode | null;
  getAttribute(name: string): string | null;
  removeAttribute(name: string): void;
  insertBefore(node: PageNode, next: PageNode): void;
  querySelector(selector: string): PageNode | null;
  querySelectorAll(selector: string): PageNode[];
  closest(selector: string): PageNode | null;
  remove(): void;
  replaceChildren(child: PageNode): void;
}

export const TEXT_NODE = 3;

export const sizeOf = (node: PageNode) => node.textContent.replace(/\s+/g, '').length;

export function treeOf(source: string, { name, limits }: ReaderJob) {
  const page = tidy(source, (size) => checkLimit(limits, 'text', size, name));
  return (parseHTML(page) as unknown as { document: PageNode & { body: PageNode } }).document;
}
