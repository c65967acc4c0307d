import formats, { readBytes } from '@sumwright/formats';
import { createSummarizer } from '@sumwright/summarizer';
import type { Measurement } from '../bench.js';
import { bestTimes, timeOf } from '../clock.js';
import { milliseconds, ratio } from '../figures.js';
import { openFloor } from '../floor.js';
import { KB, MB, textsOfSize } from '../text/corpus.js';
import { paragraphsOf, WRITERS } from '../text/files.js';

const SIZES = [
  { size: 10 * KB, rounds: 20 },
  { size: MB, rounds: 2 },
];
/** A reader that gave less than this share of the text would be timed on too little work. */
const LEAST_SHARE = 0.9;

export const readers: Measurement = async ({ corpus, settings: { clock } }) => {
  const { runtime } = await createSummarizer({ recipe: 'prob', plugins: [formats] });
  const floor = openFloor();
  const rows: string[][] = [];
  for (const [ending, write] of Object.entries(WRITERS)) {
    const row = [`.${ending}`];
    for (const { size, rounds } of SIZES) {
      const texts = textsOfSize(corpus.articles, size);
      const bytes = Buffer.from(write(paragraphsOf(texts)));
      async function read() {
        const documents = await readBytes(runtime, { name: `news.${ending}`, bytes });
        const length = documents.reduce((sum, { text }) => sum + text.length, 0);
        if (length < LEAST_SHARE * size) throw new Error(`The .${ending} reader lost text.`);
      }
      if (row.length === 1) row.push(milliseconds(await timeOf(clock, read)));
      const [time, least] = await bestTimes(clock, rounds, [read, () => floor(texts)]);
      row.push(milliseconds(time), ratio(time / least));
    }
    rows.push(row);
  }
  const head = ['file', 'first, ms', '10 KB, ms', '× floor', '1 MB, ms', '× floor'];
  return [{ heading: 'Readers', table: { head, rows } }];
};
