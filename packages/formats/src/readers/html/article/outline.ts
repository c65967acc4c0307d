/** A page as the model sees it: its blocks of text, and the elements that hold them. */
import { endsSentence } from '../../prose.js';
import type { PageBlock } from '../blocks.js';
import { type Element, isElement, spaced } from '../element.js';

/** An element that holds text. */
export interface Box {
  /** Its place in `Outline.boxes`, where it comes after its parent. */
  readonly id: number;
  readonly tag: string;
  /** Its classes, id and roles, without their digits. */
  readonly names: string;
  /** The elements in it that are in none of its boxes: links, pictures, controls. */
  readonly inner: Element[];
  readonly parent?: Box;
  readonly depth: number;
  /** The same for boxes that have the same tags and classes from the root down. */
  readonly path: number;
  /** Its lines are those from `first` up to `end`. */
  readonly first: number;
  end: number;
}

export interface Line {
  readonly block: PageBlock;
  readonly text: string;
  /** Its length, with a character of Chinese or Japanese counting as three. */
  readonly size: number;
  readonly isFinished: boolean;
  readonly box: Box;
}

export interface Outline {
  readonly lines: readonly Line[];
  readonly boxes: readonly Box[];
}

/** Characters. */
const LONGEST_NAMES = 200;
const MOST_INNER = 12;
const DENSE = /[\u3040-\u9fff\uac00-\ud7af]/g;

export const namesOf = ({ attributes: { class: names, id, role, itemprop } }: Element) =>
  [names, id, role, itemprop].join(' ').slice(0, LONGEST_NAMES).replace(/\d+/g, '');

export function outlineOf(blocks: readonly PageBlock[]): Outline {
  const boxes = new Map<Element, Box>();
  const paths = new Map<string, number>();

  function boxOf(element: Element, line: number): Box {
    const known = boxes.get(element);
    if (known) return known;
    const parent = element.parent && boxOf(element.parent, line);
    const [firstClass] = (element.attributes['class'] ?? '').trim().split(/[\s\d]/, 1);
    const steps = `${parent?.path} ${element.name} ${firstClass}`;
    const path = paths.get(steps) ?? paths.size;
    paths.set(steps, path);
    const depth = parent ? parent.depth + 1 : 0;
    const names = namesOf(element);
    const box: Box = {
      id: boxes.size,
      tag: element.name,
      names,
      inner: [],
      parent,
      depth,
      path,
      first: line,
      end: 0,
    };
    boxes.set(element, box);
    return box;
  }

  const lines = blocks.map((block, at): Line => {
    const text = spaced(block.text);
    const box = boxOf(block.element, at);
    box.end = at + 1;
    const size = text.length + 2 * (text.match(DENSE)?.length ?? 0);
    return { block, text, size, isFinished: endsSentence(text), box };
  });
  function gather({ children }: Element, inner: Element[]) {
    for (const child of children) {
      if (!isElement(child) || boxes.has(child) || inner.length === MOST_INNER) continue;
      inner.push(child);
      gather(child, inner);
    }
  }
  for (const [element, { inner }] of boxes) gather(element, inner);
  const list = [...boxes.values()];
  for (const { parent, end } of list.toReversed()) if (parent && parent.end < end) parent.end = end;
  return { lines, boxes: list };
}

/** Gives a function that sums a value of each line over any stretch of lines, such as a box's. */
export function summer(values: readonly number[]): (lines: Pick<Box, 'first' | 'end'>) => number {
  const totals = new Float64Array(values.length + 1);
  values.forEach((value, at) => (totals[at + 1] = totals[at] + value));
  return ({ first, end }) => totals[end] - totals[first];
}
