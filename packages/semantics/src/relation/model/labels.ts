import { type Analysis, SumwrightError, validate, z } from '@sumwright/core/runtime';

/** In the order of `Relation`. */
const RELATIONS = ['different', 'same', 'changed', 'opposite'] as const;

const sentenceSchema = z.object({ document: z.string(), text: z.string().optional() });
const relationSchema = z.enum(RELATIONS);
const chanceSchema = z.number().min(0).max(1).nullable();

const pairsSchema = z.array(
  z.object({
    sentences: z.tuple([sentenceSchema, sentenceSchema]),
    /** A list says that it is one of these. */
    relation: z.union([relationSchema, z.array(relationSchema).min(1)]).optional(),
    /** For each sentence, whether a reader of the other would learn nothing from it. */
    told: z.tuple([chanceSchema, chanceSchema]).optional(),
  }),
);

/** A pair of sentences in a cluster's `labels`. */
export type LabelledPair = z.output<typeof pairsSchema>[number];

export interface Label {
  readonly sentences: readonly number[];
  /** The `Relation`s that may be right. */
  readonly relations: readonly number[];
  /** Null where it is not known. */
  readonly told: readonly (number | null)[];
}

/** The sentence in which the text starts, or else the document's first; -1 if that is not prose. */
function sentenceOf(analysis: Analysis, { document, text = '' }: z.output<typeof sentenceSchema>) {
  const { documents, firstSentence, sentences, tokens } = analysis;
  const at = documents.findIndex(({ id }) => id === document);
  const start = documents[at]?.text.indexOf(text) ?? -1;
  if (start < 0) {
    const lack = at < 0 ? 'which the cluster lacks' : `which lacks the text "${text}"`;
    throw new SumwrightError(
      'invalid-input',
      `A labelled pair names document "${document}", ${lack}.`,
    );
  }
  for (let sentence = firstSentence[at]; sentence < firstSentence[at + 1]; sentence++) {
    if (tokens.end[sentences.firstToken[sentence + 1] - 1] > start) return sentence;
  }
  return -1;
}

export function labelsIn(analysis: Analysis, labels: unknown): Label[] {
  return validate(pairsSchema, labels, 'The labelled pairs', 'invalid-input')
    .map(({ sentences, relation = [...RELATIONS], told }) => {
      const names = [relation].flat();
      const implied = names.includes('same') ? null : 0;
      return {
        sentences: sentences.map((given) => sentenceOf(analysis, given)),
        relations: names.map((name) => RELATIONS.indexOf(name)),
        told: told ?? [implied, implied],
      };
    })
    .filter(({ sentences }) => !sentences.includes(-1));
}
