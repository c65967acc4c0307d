import { checkLimit, type ReaderJob } from '@sumwright/core/runtime';
import { Parser } from 'htmlparser2';
import { checkDepth, partCounter } from '../limits.js';
import { BLOCKS, type Element, tags } from './element.js';
import { isHidden, isOnlySpoken } from './hidden.js';

export interface Page {
  /** What a reader sees. */
  readonly body: Element;
  /** The `title`, `meta` and JSON-LD elements, wherever they stand. */
  readonly head: Element;
}

/** Levels. Old pages nest deeply by leaving a tag open in each paragraph. */
const DEEPEST = 5000;
/** Below this level, text goes to the element above, so that the tree can be walked by recursion. */
const DEEPEST_KEPT = 120;
const MOST_TAGS = 2_000_000;
/** The parser compares an end tag with every open element: this many take as long as a tag. */
const LEVELS_PER_TAG = 100;
/** Characters that are parsed between two counts of the tags. */
const CHUNK = 16_384;
/** An element of the tree takes about as much memory as this many characters take to summarize. */
const ELEMENT_SIZE = 40;
const LONGEST_TWIN = 40;
/** These stay without their text, since they tell what the text beside them is for. */
const WIDGETS = tags('button select textarea iframe video audio');
const FRAME = tags('html head body');

const elementOf = (name: string, attributes: Element['attributes'], parent?: Element): Element => ({
  name,
  attributes,
  parent,
  children: [],
});

const isAboutPage = (name: string, { type }: Element['attributes']) =>
  name === 'title' || name === 'meta' || (name === 'script' && type === 'application/ld+json');

/** A page or a fragment as a tree, without its scripts and hidden text. */
export function treeOf(source: string, job: ReaderJob) {
  const checkSize = (size: number) => checkLimit(job.limits, 'text', size, job.name);
  const [head, body] = [elementOf('head', {}), elementOf('body', {})];
  /** For each open tag, the element that takes its text. */
  const open = [body];
  let depth = 0;
  let [characters, elements, hidden] = [0, 0, 0];
  /** The text that was dropped last, and of the dropped text just before that. */
  let [droppedText, twin] = ['', ''];

  function add(name: string, attributes: Element['attributes'], parent: Element): Element {
    checkSize(++elements * ELEMENT_SIZE);
    const element = elementOf(name, attributes, parent);
    parent.children.push(element);
    return element;
  }

  const parser = new Parser({
    onopentag(name, attributes) {
      checkDepth(open.length + hidden, job.name, DEEPEST);
      if (hidden > 0) return void hidden++;
      const parent = open[open.length - 1];
      if (isAboutPage(name, attributes)) return void open.push(add(name, attributes, head));
      if (FRAME.has(name)) return void open.push(parent);
      if (isHidden(name, attributes)) {
        [droppedText, twin] = ['', isOnlySpoken(attributes) && depth > 0 ? droppedText : ''];
        if (WIDGETS.has(name)) add(name, {}, parent);
        return void hidden++;
      }
      droppedText = '';
      const isKept = ++depth <= DEEPEST_KEPT;
      if (!isKept && (BLOCKS.has(name) || name === 'br')) add(name, {}, parent);
      open.push(isKept ? add(name, attributes, parent) : parent);
    },
    ontext(text) {
      if (hidden > 0) {
        if (droppedText.length < LONGEST_TWIN) droppedText += text.slice(0, LONGEST_TWIN);
        return;
      }
      droppedText = '';
      const parent = open[open.length - 1];
      if (parent.parent !== head) checkSize((characters += text.trim().length));
      // The parser gives each character reference apart.
      const last = parent.children.length - 1;
      if (typeof parent.children[last] === 'string') parent.children[last] += text;
      else parent.children.push(text);
    },
    onclosetag(name) {
      const parent = open[open.length - 1];
      if (hidden > 0) {
        // A word with a drop cap is given twice: once for the eye, and once for screen readers.
        const isTwin = --hidden === 0 && twin && twin.length < LONGEST_TWIN && twin === droppedText;
        if (isTwin) parent.children.push(twin);
        return;
      }
      if (open.length > 1) open.pop();
      if (FRAME.has(name) || parent.parent === head) return;
      if (depth-- > DEEPEST_KEPT && BLOCKS.has(name)) add(name, {}, parent);
    },
  });
  const countTags = partCounter(job, MOST_TAGS, 'tags');
  for (let at = 0; at < source.length; at += CHUNK) {
    const chunk = source.slice(at, at + CHUNK);
    const levels = Math.floor((open.length + hidden) / LEVELS_PER_TAG);
    countTags((chunk.split('<').length - 1) * (1 + levels));
    parser.write(chunk);
  }
  parser.end();
  return { head, body };
}
