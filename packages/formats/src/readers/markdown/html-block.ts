import type { ReaderJob } from '@sumwright/core';
import { decodeHTML } from 'entities/decode';
import type { DocumentBuilder } from '../document-builder.js';
import { writeTree } from '../html/blocks.js';
import { treeOf } from '../html/tree.js';
import { lineFinder } from './line-finder.js';

/** Writes a block of HTML within Markdown, with each of its lines at its place in the file. */
export function writeHtmlBlock(
  html: string,
  firstLine: number,
  builder: DocumentBuilder,
  job: ReaderJob,
): void {
  const shown = decodeHTML(html.replace(/<[^<>]*>/g, (tag) => tag.replace(/[^\n]+/g, '')));
  const lineOf = lineFinder(shown, firstLine);
  builder.at({ line: firstLine });
  writeTree(treeOf(html, job).body, (kind, text, level?: number) => {
    builder.begin(kind, { level });
    for (const part of kind === 'paragraph' ? text.split(/(?=\n)/) : [text]) {
      const [line] = (part.match(/\p{L}+/gu) ?? []).map(lineOf);
      if (line !== undefined) builder.at({ line });
      builder.write(part);
    }
  });
}
