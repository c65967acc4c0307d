/** Prints how well the HTML reader finds the articles of some sets. Arguments: the data folder, then sets. */
import { type Document, PROSE_BLOCKS, Runtime } from '@sumwright/core/runtime';
import formats, { readBytes } from '@sumwright/formats';
import { mean } from '@sumwright/numerics';
import { pagesOf } from './pages/page-sets.js';
import { countsOf, shinglesOf, take, wordsOf } from './pages/shingles.js';

const [data, ...sets] = process.argv.slice(2);
if (sets.length === 0) throw new Error('Usage: npm run pages:score -- DATA SET[+SET]...');

const runtime = new Runtime([formats]);

const proseOf = ({ text, blocks = [] }: Document) =>
  blocks
    .flatMap(({ kind, start, end }) => (PROSE_BLOCKS.has(kind) ? text.slice(start, end) : []))
    .join('\n');

/** The benchmark's measure: precision and recall are means over the pages. */
function scoreOf(pairs: readonly (readonly [found: string, wanted: string])[]): string {
  const counts = pairs.map((pair) => {
    const [found, wanted] = pair.map((text) => shinglesOf(wordsOf(text)));
    return { found: found.length, wanted: wanted.length, right: take(countsOf(wanted), found) };
  });
  const [precision, recall] = (['found', 'wanted'] as const).map((all) =>
    mean(counts.filter((count) => count[all] > 0).map((count) => count.right / count[all])),
  );
  const f1 = (2 * precision * recall) / (precision + recall);
  return `F1 ${f1.toFixed(3)} (precision ${precision.toFixed(3)}, recall ${recall.toFixed(3)})`;
}

for (const set of sets) {
  const read: [Document, string][] = [];
  let noticed = 0;
  for (const { id, bytes, text } of set.split('+').flatMap((name) => [...pagesOf(data, name)])) {
    const [document] = await readBytes(
      runtime,
      { name: `${id}.html`, bytes },
      { onNotice: () => noticed++ },
    ).catch((error: Error): Document[] => (console.error(error.message), [{ id, text: '' }]));
    read.push([document, text]);
  }
  console.log(`${set}: ${read.length} pages, ${noticed} notices`);
  console.log(`  text   ${scoreOf(read.map(([{ text }, wanted]) => [text, wanted]))}`);
  console.log(`  prose  ${scoreOf(read.map(([document, wanted]) => [proseOf(document), wanted]))}`);
}
