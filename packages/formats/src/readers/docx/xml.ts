import { Parser } from 'htmlparser2';
import { checkDepth } from '../limits.js';

/** Word nests about 20 levels for a text box, and 3 for a table. */
const DEEPEST = 200;

export type Attributes = Readonly<Record<string, string | undefined>>;

export interface Visitor {
  /** Names come without their prefix. */
  open(name: string, attributes: Attributes): void;
  text?(text: string): void;
  close?(name: string): void;
}

const local = (name: string) => name.slice(name.indexOf(':') + 1);

/** Goes through a part's tags with no tree in memory, and passes over the elements in `unread`. */
export function walk(xml: string, file: string, unread: ReadonlySet<string>, visitor: Visitor) {
  let depth = 0;
  let skipped = 0;
  const parser = new Parser(
    {
      onopentag(tag, attributes) {
        checkDepth(++depth, file, DEEPEST);
        if (skipped > 0 || unread.has(local(tag))) skipped++;
        else visitor.open(local(tag), attributes);
      },
      ontext(text) {
        if (skipped === 0) visitor.text?.(text);
      },
      onclosetag(tag) {
        depth--;
        if (skipped > 0) skipped--;
        else visitor.close?.(local(tag));
      },
    },
    { xmlMode: true },
  );
  parser.end(xml);
}
