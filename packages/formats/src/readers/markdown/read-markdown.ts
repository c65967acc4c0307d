import { checkLimit, type Document, type ReaderJob } from '@sumwright/core/runtime';
import { decode } from '../../bytes/decode.js';
import { printable } from '../../renderers/escape.js';
import { DocumentBuilder } from '../document-builder.js';
import { writeMarkdown } from './write-markdown.js';

/** Between `---` lines for YAML, `+++` for TOML. A first line that is no field makes it a rule. */
const FRONT_MATTER =
  /^\s*(---|\+\+\+)[ \t]*\n((?=\s*(?:#|[\w"-]+ ?[:=]))[^]*?)\n(?:\1|\.\.\.)[ \t]*(?:\n|$)/;

const EMBEDDED_PICTURE = /data:image\/[\w+]+;base64,[\w+/=]+/g;

function fieldOf(frontMatter: string, name: string): string | undefined {
  const value = new RegExp(`^${name} ?[:=](.*)$`, 'im').exec(frontMatter)?.[1].trim();
  return value?.replace(/^(["'])(.*)\1$|^[>|][+-]?$/, '$2');
}

export async function readMarkdown(job: ReaderJob): Promise<Document> {
  const saved = decode(job.bytes, job.name, job.encoding).replace(EMBEDDED_PICTURE, '#');
  checkLimit(job.limits, 'text', saved.length, job.name);
  const source = printable(saved);
  const [head = '', , frontMatter = ''] = FRONT_MATTER.exec(source) ?? [];
  const builder = new DocumentBuilder(job);
  // The front matter leaves its line ends behind, so that lines keep their numbers.
  await writeMarkdown(head.replace(/[^\n]+/g, '') + source.slice(head.length), builder, job);
  return builder.finish({
    title: fieldOf(frontMatter, 'title'),
    date: fieldOf(frontMatter, 'date'),
  });
}
