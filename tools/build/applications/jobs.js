/** What every application runs. Between them, these load each model, word list and library. */
import { compress, keywords, summarize } from '@sumwright/summarizer';
import texts from './texts.js';

const query = 'Who pays for the cargo boat?';
const german = [
  'Die Fähre fährt seit Montag nicht mehr, weil die Besatzungen streiken.',
  'Auf den Inseln werden Brot und Milch knapp. Die Gewerkschaft will am Freitag verhandeln.',
];
const markdown = `# Strike\n\n${texts[3]}\n\n| day | sailings |\n| - | - |\n| Monday | 0 |\n`;
const longest = {
  kind: 'weighter',
  name: 'longest',
  description: 'Prefers long words.',
  unit: 'word',
  weigh: ({ analysis }) => analysis.words.text.map(({ length }) => length),
};

export const plain = async () => JSON.stringify(await summarize(texts));

export async function all() {
  const plugin = () => ({ name: 'mine', core: '>=0.1.0', components: [longest] });
  return JSON.stringify({
    explained: await summarize(texts, { explain: true, trim: true }),
    answer: await summarize(texts, { query, tokens: 80 }),
    update: await summarize(texts[3], { seen: texts.slice(0, 3) }),
    stories: await summarize(texts, { by: 'story' }),
    german: await summarize(german, { sentences: 2 }),
    regsum: await summarize(texts, { recipe: 'regsum' }),
    ogi: await summarize(texts, { recipe: 'ogi' }),
    mrw: await summarize(texts, { recipe: 'mrw' }),
    plugin: await summarize(texts, {
      recipe: 'prob',
      set: ['weighter=longest'],
      plugins: [plugin],
    }),
    compressed: await compress([...texts, markdown], { query, words: 60 }),
    keywords: await keywords(texts, { phrases: true }),
  });
}

/** The errors for options that name a file. */
export function refusals() {
  const lexicon = 'weighter.features.dictionaries.lexicons.liwc.file=my.dic';
  const options = [
    { recipe: 'my.json' },
    { model: 'my.model' },
    { plugins: ['./my.js'] },
    { recipe: 'regsum', set: [lexicon] },
  ];
  return Promise.all(options.map((one) => summarize(texts, one).catch(({ message }) => message)));
}
