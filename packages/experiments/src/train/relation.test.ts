import { createSummarizer } from '@sumwright/summarizer';
import { train } from './train.js';

const summarizer = await createSummarizer();
const fit = (clusters) =>
  train(summarizer, [{ name: 'pairs', read: () => clusters }], { stage: 'relation' });

const TEXTS = ['The pump at the mill is leaking oil.', 'Oil drips from the old pump at the mill.'];
const clusterOf = (pair, id = 'pair') => ({
  id,
  documents: TEXTS.map((text, at) => ({ id: String(at), text: `Good morning. ${text}` })),
  labels: {
    relation: [{ sentences: TEXTS.map((text, at) => ({ document: String(at), text })), ...pair }],
  },
});

test.each([
  [{ relation: 'same', told: [1, 1] }, ''],
  [{ relation: 'different' }, TEXTS[1]],
])('refitted to the label %j, the update is "%s"', async (pair, update) => {
  const model = await fit(Array.from({ length: 64 }, (_, at) => clusterOf(pair, `pair${at}`)));
  const refitted = await summarizer.with({ model });
  expect((await refitted.summarize(TEXTS[1], { seen: TEXTS[0] })).text).toBe(update);
});

test.each([
  [{ relation: 'alike' }, /labelled pairs.*relation/],
  [{ sentences: [{ document: '0' }, { document: '7' }] }, /document "7", which the cluster lacks/],
  [{ sentences: [{ document: '0', text: 'Rain.' }, { document: '1' }] }, /lacks the text "Rain."/],
])('the label %j is refused', async (pair, message) => {
  await expect(fit([clusterOf(pair)])).rejects.toThrow(message);
});
