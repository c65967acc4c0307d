import {
  locationAt,
  needRelations,
  type Node,
  type Relations,
  type SummarySentence,
  type Weights,
} from '@sumwright/core/runtime';
import type { Chosen } from '../engine/choose.js';
import type { Started } from '../engine/engine.js';
import type { Pipeline } from '../setup/pipeline.js';
import { explain } from './explanation.js';

/** What an explanation needs, in any recipe. */
export const explainers = ({ relations, setup }: Pipeline): Node[] => [
  relations ?? setup.runtime.graph.resolve('annotator', needRelations().ref),
];

/** A selection as the caller gets it. */
export function sentencesOf({ pipeline, run }: Started, chosen: Chosen, isExplained = false) {
  const { analysis } = run;
  const explanations = isExplained
    ? explain(
        analysis,
        chosen.ranked,
        run.valueOf<Weights>(pipeline.weighter),
        run.valueOf<Relations>(explainers(pipeline)[0]),
      )
    : undefined;
  return chosen.choices.map(({ candidate, score }): SummarySentence => {
    const { text, spans, speaker, heading, sentence } = candidate;
    const document = analysis.documents[candidate.document];
    const location = locationAt(document, spans[0][0]);
    const section = analysis.sections[analysis.sentences.section[sentence]];
    const explanation = explanations?.get(candidate);
    return {
      text,
      document: document.id,
      spans,
      score,
      ...(location && { location }),
      ...(speaker && { speaker }),
      ...(section.length > 0 && { section: [...section] }),
      ...(heading && { heading }),
      ...(sentence === chosen.answer && { answer: true }),
      ...(explanation && { explanation }),
    };
  });
}
