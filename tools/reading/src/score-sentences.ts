/** Prints how well sentence ends are found within the paragraphs of a gzipped CoNLL-U file. */
import { readFileSync } from 'node:fs';
import { gunzipSync } from 'node:zlib';
import { Runtime } from '@sumwright/core';
import textNormalization from '@sumwright/text-normalization';

const [file] = process.argv.slice(2);
if (!file) throw new Error('Usage: npm run sentences:score -- DATA/treebank/dev.conllu.gz');

const normalize = await new Runtime([textNormalization]).open('normalizer', 'wink');
let [right, found, wanted] = [0, 0, 0];
for (const paragraph of gunzipSync(readFileSync(file))
  .toString()
  .split(/^# new(?:par|doc)\b/m)) {
  const texts = paragraph.match(/(?<=^# text = ).*/gm) ?? [];
  const text = texts.join(' ');
  let end = -1;
  const ends = new Set(texts.slice(0, -1).map(({ length }) => (end += length + 1)));
  const documents = [{ id: 'paragraph', text }];
  const { sentences, tokens } = normalize({ documents, language: 'en', layers: new Set() });
  const own = Array.from(sentences.firstToken.subarray(1), (next) => tokens.end[next - 1]);
  right += own.filter((offset) => ends.has(offset)).length;
  found += own.filter((offset) => offset < text.length).length;
  wanted += ends.size;
}
const percent = (share: number) => `${(100 * share).toFixed(1)}%`;
console.log(
  `${wanted} ends: precision ${percent(right / found)}, recall ${percent(right / wanted)}, ` +
    `F1 ${percent((2 * right) / (found + wanted))}`,
);
