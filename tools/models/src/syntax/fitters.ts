import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { encodePack, type Normalizer, type Runtime, unreadable } from '@sumwright/core/runtime';
import { createSummarizer } from '@sumwright/summarizer';
import * as syntax from '@sumwright/syntax/fit';
import { backgroundArticles, newsPairs } from '../corpora.js';
import type { Fitter } from '../fitter.js';
import { fitLexicon } from './lexicon.js';
import { readNamedText } from './named-text.js';
import { readTreebank } from './treebank.js';

/** The labelled corpora of a data folder, as the normalizer reads them. */
export function labelledCorpora(data: string, runtime: Runtime) {
  async function read<Corpus>(file: string, parse: (text: string, by: Normalizer) => Corpus) {
    const path = join(data, file);
    const normalize = await runtime.open('normalizer', 'wink');
    try {
      return parse(new TextDecoder().decode(gunzipSync(await readFile(path))), normalize);
    } catch (cause) {
      throw unreadable(path, cause);
    }
  }
  return {
    treebank: (part: 'train' | 'dev') => read(`treebank/${part}.conllu.gz`, readTreebank),
    names: (part: 'train' | 'dev', limit?: number) =>
      read(`entities/${part}.iob2.gz`, (text, by) => readNamedText(text, by, limit)),
  };
}

const wordClasses: Fitter = {
  file: 'word-classes.pack',
  async fit(data) {
    const texts = await backgroundArticles(data);
    for await (const { article } of newsPairs(data)) texts.push(article);
    const { runtime } = await createSummarizer({ recipe: 'prob' });
    const logistic = await runtime.open('learner', { use: 'logistic', l2: 10 });
    return encodePack(await fitLexicon(texts, logistic));
  },
};

async function withWordClasses(data: string) {
  const { runtime } = await createSummarizer({ recipe: 'prob' });
  const lexicon = (await runtime.open('resource', 'word-classes')) as syntax.Lexicon;
  return { runtime, lexicon, ...labelledCorpora(data, runtime) };
}

const fromTreebank = (file: string, fit: typeof syntax.fitParser): Fitter => ({
  file,
  async fit(data) {
    const { treebank, lexicon } = await withWordClasses(data);
    return encodePack(fit(await treebank('train'), lexicon));
  },
});

/** The labels of later sentences were derived by rule, and leave many names out. */
const LABELLED_BY_PEOPLE = 14_239;

const entityTagger: Fitter = {
  file: 'entity-tagger.pack',
  async fit(data) {
    const { names, lexicon, runtime } = await withWordClasses(data);
    const retagger = (await runtime.open('resource', 'retagger')) as syntax.Fitted;
    return encodePack(
      syntax.fitEntityTagger(await names('train', LABELLED_BY_PEOPLE), lexicon, retagger),
    );
  },
};

/** The others all read the word classes, so a change to those calls for refitting all. */
export const syntaxFitters = [
  wordClasses,
  fromTreebank('retagger.pack', syntax.fitRetagger),
  fromTreebank('parser.pack', syntax.fitParser),
  fromTreebank('arc-labeller.pack', syntax.fitLabeller),
  entityTagger,
];
