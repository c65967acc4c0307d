import type { Document, Location, Summary, SummarySentence } from '@sumwright/core';

function clock(seconds: number): string {
  const pad = (value: number) => String(Math.floor(value)).padStart(2, '0');
  const rest = `${pad((seconds / 60) % 60)}:${pad(seconds % 60)}`;
  return seconds < 3600 ? rest : `${Math.floor(seconds / 3600)}:${rest}`;
}

/** The day of an ISO time stamp; any other date as it was written. */
export const dayOf = ({ date }: Document) => date?.replace(/^(\d{4}-\d\d-\d\d)[T ].*$/s, '$1');

/** What follows a file's name in a citation: its date and section, then the page, line or time. */
export function detailsOf(
  document: Document | undefined,
  { page, line, time }: Location = {},
  section: readonly string[] = [],
) {
  return [
    document && dayOf(document),
    section.join(' › '),
    page !== undefined && `page ${page}`,
    line !== undefined && `line ${line}`,
    time !== undefined && `at ${clock(time)}`,
  ].filter((detail): detail is string => !!detail);
}

export const byId = (documents: readonly Document[]): ReadonlyMap<string, Document> =>
  new Map(documents.map((document) => [document.id, document]));

export const roundedWeight = (weight: number): string => String(Number(weight.toPrecision(3)));

/** A sentence's explanation, in lines for a person. */
export function reasonsOf({ explanation }: SummarySentence): string[] {
  const { phrases = [], support = [], conflicts = [], sources } = explanation ?? {};
  return [
    phrases.length > 0 &&
      `adds: ${phrases.map(({ phrase, weight }) => `${phrase} (${weight.toPrecision(2)})`).join(', ')}`,
    support.length > 0 && `also in: ${support.map(({ document }) => document).join(', ')}`,
    sources && sources.count > 1 && `told by ${sources.count} of ${sources.of} documents`,
    conflicts.length > 0 &&
      `differs from: ${[...new Set(conflicts.map(({ document }) => document))].join(', ')}`,
  ].filter((line): line is string => !!line);
}

/** The heading and the speaker that stand before a sentence, each with its colon. */
export const labelsOf = ({ heading, speaker }: SummarySentence): string[] =>
  [heading?.replace(/:$/, ''), speaker].flatMap((label) => (label ? `${label}:` : []));

/** A summary's sentences by their places, under each group's label; without groups, all under none. */
export const partsOf = ({
  groups,
  sentences,
}: Summary): readonly { label?: string; sentences: readonly number[] }[] =>
  groups ?? [{ sentences: [...sentences.keys()] }];
