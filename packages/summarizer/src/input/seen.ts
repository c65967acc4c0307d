import {
  countWords,
  type DocumentInput,
  type Limits,
  type Summary,
  toDocuments,
  validate,
  z,
} from '@sumwright/core/runtime';
import { Source } from './source.js';

/** What `analyze` gives. */
export interface HasSource {
  readonly source: Source;
}

type SeenGroup = readonly DocumentInput[] | Summary | HasSource;

/** Documents, a summary or an analyzed cluster; or a list of them, oldest first. */
export type SeenInput = DocumentInput | SeenGroup | readonly (DocumentInput | SeenGroup)[];

/** A lone text up to this long is taken for a summary: the field's longest have 400 words. */
const SUMMARY_WORDS = 400;

export const hasSource = (input: unknown): input is HasSource =>
  (input as Partial<HasSource> | null | undefined)?.source instanceof Source;

const isSummary = (input: unknown): input is Summary =>
  typeof (input as Partial<Summary> | null)?.recipe === 'string' &&
  Array.isArray((input as Summary).sentences);

const sentencesSchema = z.array(z.object({ text: z.string() }));

const sourceOfSummary = ({ sentences }: Summary) =>
  sourceOfSentences(validate(sentencesSchema, sentences, 'The sentences of the seen summary'));

/** Blank lines keep apart the sentences that do not end in a full stop. */
export const sourceOfSentences = (sentences: readonly { text: string }[]): Source =>
  Source.ofText(sentences.map(({ text }) => text).join('\n\n'), true);

/** One source for each earlier cluster or summary. Loose documents in a row are one cluster. */
export function toSeenSources(input: SeenInput, limits: Limits): Source[] {
  const sources: Source[] = [];
  let loose: unknown[] = [];
  const addDocuments = (list: readonly unknown[]) => {
    if (list.length === 0) return;
    const documents = toDocuments(list, limits, 'The seen text');
    const isShort = documents.length === 1 && countWords(documents[0].text) <= SUMMARY_WORDS;
    sources.push(new Source(documents, isShort));
  };
  for (const entry of Array.isArray(input) ? (input as unknown[]) : [input]) {
    if (!Array.isArray(entry) && !isSummary(entry) && !hasSource(entry)) {
      loose.push(entry);
      continue;
    }
    addDocuments(loose);
    loose = [];
    if (Array.isArray(entry)) addDocuments(entry);
    else sources.push(hasSource(entry) ? entry.source : sourceOfSummary(entry));
  }
  addDocuments(loose);
  return sources;
}
