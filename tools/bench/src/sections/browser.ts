import { execFileSync } from 'node:child_process';
import { build } from 'esbuild';
import { chromium } from 'playwright-core';
import { type Measurement, ownPath } from '../bench.js';
import { interfaceTimes, type Texts } from '../interface-times.js';
import { queryFor } from '../subjects/call.js';

type Library = Record<string, (texts: Texts, options: object) => Promise<{ words: number }>>;

/** Times include the way of the text into the page. */
export const browser: Measurement = async ({ corpus }) => {
  const { outputFiles } = await build({
    stdin: { contents: "export * from '@sumwright/summarizer';", resolveDir: ownPath('.') },
    bundle: true,
    write: false,
    globalName: 'sumwright',
  });
  const executablePath = execFileSync('which', [process.env['CHROMIUM'] ?? 'chromium'], {
    encoding: 'utf8',
  }).trim();
  const instance = await chromium.launch({
    executablePath,
    args: ['--disable-background-networking'],
  });
  try {
    const page = await instance.newPage();
    await page.addScriptTag({ content: outputFiles[0].text });
    const call = (name: string, texts: Texts, options = {}) =>
      page.evaluate(
        async (job) =>
          (
            await (Reflect.get(globalThis, 'sumwright') as Library)[job.name](
              job.texts,
              job.options,
            )
          ).words,
        { name, texts, options },
      );
    return await interfaceTimes('The library in Chromium', corpus, {
      summarize: (texts) => call('summarize', texts),
      compress: (texts) => call('compress', texts, { query: queryFor(texts), words: 200 }),
    });
  } finally {
    await instance.close();
  }
};
