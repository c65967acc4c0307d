import { need, type Ref, type Trainable, z } from '@sumwright/core';

/** Each part of the model is fitted twice: for English, and without anything English. */
export const languageOption = {
  english: z.boolean().default(true).describe('Whether it reads word vectors and English words.'),
};

export interface Language {
  readonly english: boolean;
}

/** Another part of the model, for the same language. */
export const needPart = <Value>(name: string, { english }: Language) =>
  need.annotator<Value>(name, { english });

export const stageOf =
  (name: string, from: Trainable['from'], learner: Ref) =>
  ({ english }: Language): Trainable => ({
    stage: english ? name : `${name}-any-language`,
    from,
    learner,
    shipped: { use: 'shipped-model', recipe: 'answers' },
  });

/** Finite for any chance. */
export const logOdds = (chance: number) => Math.log((chance + 1e-9) / (1 - chance + 1e-9));

/** A table of one row. */
export const rowOf = (values: Readonly<Record<string, number>>) =>
  Object.fromEntries(Object.entries(values).map(([name, value]) => [name, Float32Array.of(value)]));
