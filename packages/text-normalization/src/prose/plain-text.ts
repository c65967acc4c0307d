import type { Document } from '@sumwright/core';
import type { Conventions } from './conventions.js';
import { type PlainBlock, withHeadings } from './headings.js';
import { itemAt } from './inline-lists.js';
import { linesOf } from './lines.js';
import { withoutMailFrame } from './mail.js';
import { isFinished } from './sentences.js';
import { labelsOf } from './speakers.js';
import { wrapsOf } from './wrapping.js';

const HASHES = /^#{1,6}\s+/;
const BULLET =
  /^(?:[•◦▪▫‣⁃●○■□►▶➤・]\s*|(?:--|_(?!.*_))\s*|[*+·–-]\s+(?:\[[ xX]\]\s+)?|(?:\d{1,2}(?:\.\)?|\))|\(\d{1,2}\)|\(?[a-z]\)|[a-h]\.(?=\s+[A-Z]))\s+)(?=\S)/;
/** A transcript's time, which stands before a line as a bullet does: `[00:01:05]`. */
const TIME = /^\[\d\d?:\d[\d:.]+(?: --> [\d:.]+)?\]\s+(?=\S)/;
/** In languages that write `3. Oktober`, one such line does not make a list. */
const ORDINAL = /^\d+\./;

interface Numbered {
  readonly number: number;
  readonly afterGap: boolean;
}

/** A dash or a number can also come first in a line by the chance of wrapping: `Oct.`, `12.` */
const opensList = (previous: string, line: string) =>
  previous.endsWith(':') || (isFinished(previous) && !/^(?!1\D)\d/.test(line));

/** A line that holds a whole list keeps the first item's number, as the other items keep theirs. */
function bulletOf(line: string, conventions: Conventions): string | undefined {
  const bullet = (BULLET.exec(line) ?? TIME.exec(line))?.[0];
  return bullet && itemAt(line, 0, false, conventions) ? undefined : bullet;
}

/** Finds the headings, paragraphs, list items and speakers' turns of a text that has no markup. */
export function plainBlocks(document: Document, conventions: Conventions): PlainBlock[] {
  const lines = withoutMailFrame(linesOf(document.text));
  const labels = labelsOf(lines);
  const bullets = lines.map(({ text }) => bulletOf(text, conventions));
  const mayBeOrdinal = conventions.dottedOrdinals && bullets.filter(Boolean).length < 2;
  const blocks: PlainBlock[] = [];
  const numbered = new Map<PlainBlock, Numbered>();
  let speaker: string | undefined;

  for (let first = 0, last = 0; first < lines.length; first = ++last) {
    while (last + 1 < lines.length && !lines[last + 1].afterGap && !labels[last + 1]) last++;
    const texts = lines.slice(first, last + 1).map(({ text }) => text);
    const wraps = wrapsOf(texts, conventions);
    let open: PlainBlock | undefined;
    for (let at = first; at <= last; at++) {
      const { text, start } = lines[at];
      const end = start + text.length;
      const label = labels[at];
      speaker = label?.speaker ?? speaker;
      const wrapped = wraps[at - first] && open?.kind !== 'heading';
      const isListed =
        !wrapped || open?.kind === 'item' || bullets[at + 1] || opensList(lines[at - 1].text, text);
      const bullet = isListed && !(mayBeOrdinal && ORDINAL.test(text)) ? bullets[at] : undefined;
      const hashes = HASHES.exec(text)?.[0];
      if (open && wrapped && !bullet && !hashes) {
        open.end = end;
        continue;
      }
      const kind = hashes ? 'heading' : bullet ? 'item' : speaker ? 'turn' : 'paragraph';
      open = {
        kind,
        start: start + ((label ?? hashes ?? bullet)?.length ?? 0),
        end,
        speaker,
        level: hashes?.trim().length,
      };
      blocks.push(open);
      if (bullet && ORDINAL.test(bullet))
        numbered.set(open, { number: parseInt(bullet), afterGap: lines[at].afterGap });
    }
  }
  return withHeadings(document, withSectionTitles(blocks, numbered));
}

/** `2. Findings`, with no 1 right above it and no 3 right below, is in no list: it may be a heading. */
function withSectionTitles(blocks: PlainBlock[], numbered: ReadonlyMap<PlainBlock, Numbered>) {
  return blocks.map((block, at): PlainBlock => {
    const own = numbered.get(block);
    if (!own?.afterGap) return block;
    const [above, below] = [numbered.get(blocks[at - 1]), numbered.get(blocks[at + 1])];
    const isListed =
      (above?.afterGap && above.number === own.number - 1) || below?.number === own.number + 1;
    return isListed ? block : { ...block, kind: 'paragraph' };
  });
}
