import { createSummarizer } from '@sumwright/summarizer';
import type { Measurement } from '../bench.js';
import { bestTimes } from '../clock.js';
import { atMost, milliseconds, ratio } from '../figures.js';
import { openCall } from '../subjects/call.js';
import type { Call } from '../subjects/subject.js';
import { KB, textsOfSize } from '../text/corpus.js';
import { DEGENERATE } from '../text/degenerate.js';

const TARGET = 12;
const ROUNDS = 3;
const [SMALL, LARGE] = [100 * KB, 1000 * KB];
const [SHORT, LONG] = [400, 4000];
const recipe = 'default';

const VARIANTS: Readonly<Record<string, Call>> = {
  'default, with a query': { recipe, query: true },
  'default, half of it seen': { recipe, seen: true },
  'default, trim': { recipe, summary: { trim: true } },
  'default, by story': { recipe, summary: { by: 'story' } },
  compress: { recipe, compress: true, query: true, summary: { words: 200 } },
  'default, explain': { recipe, summary: { explain: true } },
};

async function everyCall(): Promise<[string, Call][]> {
  const names = [...(await createSummarizer()).runtime.registry.recipes.keys()];
  const callOf = (recipe: string): Call => ({
    recipe,
    query: ['ogi-query', 'ogi-update', 'bm25'].includes(recipe),
    seen: recipe === 'ogi-update',
  });
  const plain = names.filter((name) => name !== 'oracle');
  return [
    ...plain.map((name): [string, Call] => [name, callOf(name)]),
    ...Object.entries(VARIANTS),
  ];
}

async function workOf(call: Call, texts: readonly string[], summary?: Call['summary']) {
  const { prepare } = await openCall({ ...call, summary: { ...call.summary, ...summary } });
  return prepare(texts);
}

export const growth: Measurement = async ({ corpus, settings: { clock } }) => {
  const [small, large] = [SMALL, LARGE].map((size) => textsOfSize(corpus.articles, size));
  const rows: string[][] = [];
  for (const [name, call] of await everyCall()) {
    const [base, more, short, long] = await bestTimes(clock, ROUNDS, [
      await workOf(call, small),
      await workOf(call, large),
      await workOf(call, small, { words: SHORT }),
      await workOf(call, small, { words: LONG }),
    ]);
    const growths = [more / base, long / short];
    rows.push([
      name,
      milliseconds(base),
      ...growths.map(ratio),
      atMost(Math.max(...growths), TARGET),
    ]);
  }

  const shapes: string[][] = [];
  const cases = [
    ['half of 1,000 KB', small, large, { ratio: 0.5 }] as const,
    [
      '3,000 articles, by story',
      corpus.articles.slice(0, 300),
      corpus.articles.slice(0, 3000),
      { by: 'story', words: 500 },
    ] as const,
    // With `overrun`, a sentence that is longer than any budget is no error.
    ...Object.entries(DEGENERATE).map(
      ([name, shape]) => [name, shape(corpus, 0.1), shape(corpus, 1), { overrun: true }] as const,
    ),
  ];
  for (const [name, tenth, whole, budget] of cases) {
    const works = [
      await workOf({ recipe }, tenth, budget),
      await workOf({ recipe }, whole, budget),
    ];
    const [base, more] = await bestTimes(clock, 2, works);
    shapes.push([name, milliseconds(more), ratio(more / base), atMost(more / base, TARGET)]);
  }
  return [
    {
      heading: 'Growth: 100 KB to 1,000 KB of input, and 400 to 4,000 words of budget',
      table: { head: ['recipe', '100 KB, ms', '× for input', '× for budget', 'target'], rows },
    },
    {
      heading: 'Growth of default on unusual requests',
      table: { head: ['input', 'ms', '× a tenth of it', 'target'], rows: shapes },
    },
  ];
};
