import { type Answers, defineAnnotator, need } from '@sumwright/core';
import { needPart } from './stages/stage.js';

const inEitherLanguage = <Value>(name: string) => [
  need.when('english', needPart<Value>(name, { english: true })),
  need.when('foreign', needPart<Value>(name, { english: false })),
];

const either = <Value>([english, foreign]: readonly (Value | undefined)[]) =>
  (english ?? foreign) as Value;

export const answers = defineAnnotator({
  name: 'answers',
  description: 'For each sentence the chance that it answers the query, and whether any does.',
  needs: {
    chances: inEitherLanguage<Float32Array>('answer-chances'),
    found: inEitherLanguage<number>('answer-found'),
    pointed: inEitherLanguage<number>('query-pointed'),
  },
  annotate: ({ needs }): Answers => ({
    chances: either(needs.chances),
    found: either(needs.found),
    pointed: either(needs.pointed),
  }),
});
