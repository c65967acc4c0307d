import { DEFAULT_LIMITS } from '@sumwright/core/runtime';
import { type Measurement, SUMWRIGHT } from '../bench.js';
import { atMost, megabytes, seconds } from '../figures.js';
import { MB, textsOfSize } from '../text/corpus.js';
import { clusterOfUnseenWords, DEGENERATE, oneWordLines } from '../text/degenerate.js';
import { jsonLines } from '../text/files.js';

const REFUSED = 2;
const MEGABYTES_FOR_TEN = 1024;

export const limits: Measurement = (bench) => {
  const { corpus } = bench;
  const rows: string[][] = [];
  function add(name: string, args: string[], target?: number, status = 0) {
    const { time, memory, stderr } = bench.node([SUMWRIGHT, ...args], status);
    if (status === REFUSED && !stderr.includes('over the limit')) throw new Error(stderr);
    rows.push([name, seconds(time), megabytes(memory), atMost(memory / MB, target)]);
  }
  const summarize = (texts: readonly string[]) => {
    const rows = texts.map((text) => ({ text }));
    return ['summarize', bench.save('limits.jsonl', jsonLines(rows))];
  };
  const news = (size: number) => summarize(textsOfSize(corpus.articles, size));

  add('1 MB', news(MB));
  add('10 MB', news(10 * MB), MEGABYTES_FOR_TEN);
  add('10 MB, --ratio 0.5', [...news(10 * MB), '--ratio', '0.5'], MEGABYTES_FOR_TEN);
  add('10 MB, --recipe regsum', [...news(10 * MB), '--recipe', 'regsum'], MEGABYTES_FOR_TEN);
  add('20 MB, the limit', news(DEFAULT_LIMITS.text));
  add('20 MB of one-word lines', summarize([oneWordLines(DEFAULT_LIMITS.text)]), 700);
  for (const [name, shape] of Object.entries(DEGENERATE)) {
    add(name, [...summarize(shape(corpus, 1)), '--overrun']);
  }
  add('refusing a character over 20 MB', news(DEFAULT_LIMITS.text + 1), undefined, REFUSED);
  const tooMany = Array.from({ length: DEFAULT_LIMITS.documents + 1 }, () => 'It rained.');
  add('refusing 100,001 documents', summarize(tooMany), undefined, REFUSED);
  for (const length of [3000, 10_000]) {
    const clusters = Array.from({ length }, (_, number) => clusterOfUnseenWords(number));
    const file = bench.save('unseen.jsonl', jsonLines(clusters));
    add(`batch, ${length.toLocaleString('en')} clusters of unseen words`, ['batch', file]);
  }
  const head = ['input', 's', 'peak MB', 'target'];
  return [{ heading: "Memory of whole processes, on Node's default heap", table: { head, rows } }];
};
