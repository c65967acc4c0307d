import type { Document } from '@sumwright/core';
import { decodeHTMLStrict } from 'entities/decode';

/** Tags, and the codes that newswires sent to typesetting machines. */
const MARKUP = /<[^<>]+>|&(?:Q[LCR]|[UL]R|HT|Cx[\da-f]{2});/g;
/** Older newswire has no tag for a paragraph, and indents it. */
const PARAGRAPH_BREAK = /<\/?P>|[\r\n](?:\t| {3,})(?=\S)/;

/** The words of some markup, on one line. */
const plain = (markup: string) =>
  decodeHTMLStrict(markup.replace(MARKUP, ' ')).replace(/\s+/g, ' ').trim();

/** The contents of the elements with these names. NIST's files are not well formed as XML. */
function contentsOf(markup: string, names: string): string[] {
  const contents: string[] = [];
  let start: number | undefined;
  for (const { 0: tag, 1: closing, index } of markup.matchAll(
    new RegExp(`<(/?)(?:${names})>`, 'g'),
  )) {
    if (!closing) start ??= index + tag.length;
    else if (start !== undefined) contents.push(markup.slice(start, index));
    if (closing) start = undefined;
  }
  return contents;
}

const firstText = (markup: string, names: string) => plain(contentsOf(markup, names).at(0) ?? '');

const DATES_IN_IDS = [
  /^[A-Z]{3}(?:_[A-Z]{3}_)?(?<year>\d{4})(?<month>\d\d)(?<day>\d\d)\./,
  /^(?:AP|WSJ)(?<year>\d\d)(?<month>\d\d)(?<day>\d\d)-/,
  /^LA(?<month>\d\d)(?<day>\d\d)(?<year>\d\d)-/,
];
const DATE_IN_HEADER = /<(?:PUB)?DATE>\s*(?<year>\d\d)(?<month>\d\d)(?<day>\d\d)\b/;

function dateOf(id: string, markup: string): string | undefined {
  const found = DATES_IN_IDS.map((pattern) => pattern.exec(id)).find(Boolean);
  const date = (found ?? DATE_IN_HEADER.exec(markup))?.groups;
  return date && `${date['year'].padStart(4, '19')}-${date['month']}-${date['day']}`;
}

/** Reads a TREC or AQUAINT article. Its text is empty when it has no body. */
export function parseArticle(markup: string, fileName: string): Document {
  const id = firstText(markup, 'DOCNO') || (/<DOC id="([^"]+)"/.exec(markup)?.[1] ?? fileName);
  const paragraphs = contentsOf(markup, 'TEXT|LEADPARA|LP')
    .flatMap((body) => body.split(PARAGRAPH_BREAK))
    .map(plain);
  return {
    id,
    date: dateOf(id, markup),
    title: firstText(markup, 'HEADLINE|HEAD|HL') || undefined,
    text: paragraphs.filter(Boolean).join('\n\n'),
  };
}

/** Reads a model summary: plain lines, lines marked up for the SEE tool, or one wrapped `<SUM>`. */
export function parseModelSummary(markup: string): string {
  if (markup.includes('<SUM')) return plain(markup);
  return markup
    .replace(/<title>[^<]*<\/title>|<a [^<>]*name="\d+">\[\d+\]<\/a>/g, '')
    .split(/[\r\n]+/)
    .map(plain)
    .filter(Boolean)
    .join('\n');
}

export interface Topic {
  readonly id: string;
  readonly query: string;
  /** Whether it belongs to an update task, whose ids DUC 2007 also used in its main task. */
  readonly update: boolean;
}

/** Reads DUC's SGML topics and TAC's XML ones. */
export function parseTopics(markup: string): Topic[] {
  return markup
    .split(/<topic\b/)
    .slice(1)
    .map((topic) => {
      const title = firstText(topic, 'title');
      const narrative = firstText(topic, 'narr|narrative');
      return {
        id: /^\s+id\s*=\s*"([^"]+)"/.exec(topic)?.[1] ?? firstText(topic, 'num'),
        query:
          title && narrative ? `${title.replace(/\.$/, '')}. ${narrative}` : title || narrative,
        update: /<(?:docs-A|docsetA)\b/.test(topic),
      };
    });
}

/** Reads the people of DUC 2004's task 5: below a heading, a set and a name on each line. */
export const parseTopicList = (text: string): Topic[] =>
  Array.from(text.matchAll(/^ *(d\d+[a-z])\t+(\S.*)/gim), ([, id, query]) => ({
    id,
    query: query.trim(),
    update: false,
  }));
