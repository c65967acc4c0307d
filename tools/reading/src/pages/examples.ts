import { DEFAULT_LIMITS } from '@sumwright/core/runtime';
import {
  type About,
  aboutOf,
  blocksOf,
  decodePage,
  type Outline,
  outlineOf,
  type PageBlock,
  treeOf,
} from '@sumwright/formats/fit';
import { createRandom, type Random, randomInteger, sum } from '@sumwright/numerics';
import { labelsOf } from './labels.js';
import { pagesOf } from './page-sets.js';

export interface Example {
  readonly site: string;
  readonly outline: Outline;
  readonly about: About;
  readonly labels: readonly boolean[];
  readonly weights: readonly number[];
}

/** How much a page of each set counts. Those that were labelled most exactly count most. */
const SETS = {
  'benchmark-0-7': 7,
  fundus: 2.5,
  'wcxb-article': 1,
  'wcxb-documentation': 1,
  'wcxb-forum': 0.7,
  'wcxb-service': 0.3,
  harvest: 0.5,
};
/** A page whose blocks hold less of its labelled text was drawn by scripts, or labelled loosely. */
const LEAST_COVERAGE = 0.75;
/** Characters. A block counts by its length between these bounds. */
const [LIGHTEST, HEAVIEST] = [30, 500];
const SHORTEST_ARTICLE = 1500;
/** The share of pages that are also learned in a plainer form. */
const PLAINER_SHARE = 0.35;

type Labelled = readonly [block: PageBlock, label: boolean];

function exampleOf(site: string, rows: readonly Labelled[], about: About, weight: number): Example {
  const outline = outlineOf(rows.map(([block]) => block));
  const labels = rows.map(([, label]) => label);
  const sizes = outline.lines.map(({ size }) => Math.min(size + LIGHTEST, HEAVIEST));
  const whole = Math.max(sum(sizes.filter((_, at) => labels[at])), SHORTEST_ARTICLE);
  return { site, outline, about, labels, weights: sizes.map((size) => (weight * size) / whole) };
}

/** The sets have only long pages of large sites. People also bring briefs, and pages with no frame or classes. */
function plainer(
  site: string,
  rows: readonly Labelled[],
  { title }: About,
  random: Random,
): Example {
  const isBare = random() < 0.6;
  let paragraphs = random() < 0.4 ? 1 + randomInteger(random, 4) : Infinity;
  const kept = rows.filter(([block, label]) => {
    if (!label) return !isBare || block.level === 1;
    return block.kind === 'paragraph' && block.text.length > 80 ? paragraphs-- > 0 : paragraphs > 0;
  });
  const example = exampleOf(site, kept, { title, description: '', site: '' }, 0.5);
  if (random() < 0.6) for (const box of example.outline.boxes) Object.assign(box, { names: '' });
  return example;
}

/** Whether the labels leave out many paragraphs that are marked up just as the article's are. */
function isCutShort({ outline: { lines }, labels }: Example): boolean {
  const sizes = new Map<number, [outside: number, inside: number]>();
  lines.forEach(({ box, size, isFinished }, at) => {
    const own = sizes.get(box.path) ?? [0, 0];
    if (isFinished) own[Number(labels[at])] += size;
    sizes.set(box.path, own);
  });
  const [[outside, inside]] = [...sizes.values()].sort((a, b) => b[1] - a[1]);
  return outside > inside / 6;
}

export function* examplesIn(data: string): Generator<Example> {
  const random = createRandom(1);
  for (const [set, weight] of Object.entries(SETS)) {
    for (const { id, site, bytes, text } of pagesOf(data, set)) {
      const job = { name: id, bytes, limits: DEFAULT_LIMITS, encoding: 'utf-8' };
      const page = treeOf(decodePage(job).source, job);
      const about = aboutOf(page);
      const blocks = blocksOf(page.body).filter(({ isAround }) => !isAround);
      const { labels, coverage } = labelsOf(
        blocks.map((block) => block.text),
        text,
      );
      if (!(coverage >= LEAST_COVERAGE)) continue;
      const rows = blocks.map((block, at): Labelled => [block, labels[at]]);
      const example = exampleOf(site, rows, about, weight);
      if (set.startsWith('wcxb') && isCutShort(example)) continue;
      yield example;
      if (random() < PLAINER_SHARE) yield plainer(site, rows, about, random);
    }
  }
}
