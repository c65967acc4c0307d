import { createSummarizer } from '@sumwright/summarizer';
import type { Call, OpenSubject } from './subject.js';

export const queryFor = ([text]: readonly string[]) =>
  `What is known of this: ${text.slice(0, 150).split(/\s+/).slice(2, 14).join(' ')}?`;

export async function openCall(call: Call): Promise<OpenSubject> {
  const summarizer = await createSummarizer({ recipe: call.recipe });
  return {
    async prepare(texts) {
      const half = call.seen ? texts.length >> 1 : 0;
      const documents = texts.slice(half);
      const input = call.second ? await summarizer.analyze(documents) : documents;
      if (call.second) await summarizer.summarize(input);
      const focus = {
        query: call.query ? queryFor(documents) : undefined,
        seen: half > 0 ? [texts.slice(0, half)] : undefined,
      };
      if (call.compress) {
        return async () =>
          (await summarizer.compress(documents, { ...call.summary, query: focus.query })).text;
      }
      return async () =>
        call.keywords
          ? (await summarizer.keywords(input, { ...call.keywords, ...focus })).keywords[0].word
          : (await summarizer.summarize(input, { ...call.summary, ...focus })).text;
    },
  };
}
