import { createRequire } from 'node:module';
import model from 'wink-eng-lite-web-model';
import winkNLP from 'wink-nlp';
import { ownPath } from '../bench.js';
import { openPython } from './python.js';
import type { OpenSubject, Peer } from './subject.js';

/** Peers count sentences. This many, best first, pass the 100 words at which ROUGE cuts. */
const SENTENCES = 10;
const DAMPING = 0.85;

type Class<Instance = object> = new (...args: unknown[]) => Instance;

type TextRank = Record<
  'AbsoluteSummarizerConfig' | 'SorensenDiceSimilarity' | 'DefaultTextParser' | 'NullLogger',
  Class
> & {
  Summarizer: Class<{ summarize(text: string, language: string): string[] }> & {
    SORT_SCORE: number;
  };
};

interface NodeSummarizer {
  SummarizerManager: Class<{ getSummaryByFrequency(): { summary: string } }>;
}

type Summarize = (text: string) => Promise<string> | string;

const requirePeer = <Module>(name: string) =>
  createRequire(ownPath('peers/package.json'))(name) as Module;

function textRank(): Summarize {
  const library = requirePeer<TextRank>('ts-textrank');
  const config = new library.AbsoluteSummarizerConfig(
    SENTENCES,
    new library.SorensenDiceSimilarity(),
    new library.DefaultTextParser(),
    DAMPING,
    library.Summarizer.SORT_SCORE,
  );
  const summarizer = new library.Summarizer(config, new library.NullLogger());
  return (text) => summarizer.summarize(text, 'en').join('\n');
}

function nodeSummarizer(): Summarize {
  const { SummarizerManager } = requirePeer<NodeSummarizer>('node-summarizer');
  return (text) => new SummarizerManager(text, SENTENCES).getSummaryByFrequency().summary;
}

function winkImportance(): Summarize {
  const nlp = winkNLP(model, ['sbd', 'pos']);
  return (text) => {
    const document = nlp.readDoc(text);
    const sentences = document.sentences().out();
    const ranks = document.out(nlp.its.sentenceWiseImportance as never) as unknown as {
      index: number;
      importance: number;
    }[];
    ranks.sort((a, b) => b.importance - a.importance);
    return ranks
      .slice(0, SENTENCES)
      .map(({ index }) => sentences[index])
      .join('\n');
  };
}

const NPM_PEERS = {
  'ts-textrank': textRank,
  'node-summarizer': nodeSummarizer,
  'wink-nlp': winkImportance,
};

const subjectOf = (summarize: Summarize): OpenSubject => ({
  prepare: (texts) => () => summarize(texts.join('\n\n')),
});

function openSumy(python: string, method: string): OpenSubject {
  const { ask, close } = openPython<string>(python, 'run-sumy.py', method, String(SENTENCES));
  return { ...subjectOf(ask), close };
}

export const openPeer = (peer: Peer): OpenSubject =>
  peer.peer === 'sumy' ? openSumy(peer.python, peer.method) : subjectOf(NPM_PEERS[peer.peer]());
