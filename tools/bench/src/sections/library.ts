import type { Measurement } from '../bench.js';
import { atMost, milliseconds, ratio } from '../figures.js';
import type { Call } from '../subjects/subject.js';
import { MB, textsOf, textsOfSize } from '../text/corpus.js';
import { warmRuns } from '../warm-run.js';

const recipe = 'default';

const CALLS: readonly (readonly [name: string, call: Call, target?: number])[] = [
  ['default', { recipe }, 2],
  ['default, with a query', { recipe, query: true }, 2],
  ['default, half of it seen', { recipe, seen: true }, 2],
  ['compress', { recipe, compress: true, query: true, summary: { words: 200 } }, 1.5],
  ['default, by story', { recipe, summary: { by: 'story' } }, 3],
  ['default, trim', { recipe, summary: { trim: true } }, 3],
  ['default, explain', { recipe, summary: { explain: true } }],
  ['default, 4,000 tokens', { recipe, summary: { tokens: 4000 } }, 2.5],
  ['default, keywords', { recipe, keywords: {} }],
  ['default, key phrases', { recipe, keywords: { phrases: true } }],
  ['default, again with another budget', { recipe, second: true, summary: { words: 150 } }],
  ['default, again with a query', { recipe, second: true, query: true }],
  ['prob', { recipe: 'prob' }, 1.2],
  ['llr', { recipe: 'llr' }, 1.2],
  ['klsum', { recipe: 'klsum' }, 1.2],
  ['ogi-query', { recipe: 'ogi-query', query: true }, 2],
  ['regsum', { recipe: 'regsum' }, 4],
];

export const library: Measurement = (bench) => {
  const { clusters, articles } = bench.corpus;
  const run = warmRuns(bench, [clusters.map(textsOf), [textsOfSize(articles, MB)]]);
  const rows = CALLS.map(([name, call, target]) => {
    const [small, large] = run(call);
    const times = small.time / small.floor;
    return [
      name,
      ...[milliseconds(small.time), ratio(times), atMost(times, target)],
      ...[milliseconds(large.time), ratio(large.time / large.floor)],
    ];
  });
  const head = ['call', 'ten articles, ms', '× floor', 'target', '1 MB, ms', '× floor'];
  return [{ heading: 'The library, warm', table: { head, rows } }];
};
