import { Runtime } from '@sumwright/core';
import formats, { readBytes } from '@sumwright/formats';
import { createSummarizer } from '@sumwright/summarizer';

test('a sign-off that is marked up like the article is not in its summary', async () => {
  const story = [
    'The town council agreed on Monday to drain the mill pond, after a survey found leaks in its dam.',
    'Engineers want to start in March, and the work should take about eleven weeks.',
  ];
  const texts = [...story, 'Follow the Valley Post on Facebook and Instagram.'];
  const page = `<article><h1>Pond to be drained</h1><p>${texts.join('<p>')}</article>`;
  const file = { name: 'a.html', bytes: Buffer.from(page) };
  const documents = await readBytes(new Runtime([formats]), file);
  const { sentences } = await (await createSummarizer()).summarize(documents);
  expect(sentences.map(({ text }) => text)).toEqual(story);
});
