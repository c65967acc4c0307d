import { createRequire } from 'node:module';
import { ENTITY_TYPES, Runtime, TAGS, WordClass } from '@sumwright/core/runtime';
import textNormalization from '../index.js';
import { formsOf, open, sentencesOf, stemsOf, wordsOf } from '../normalize.fixture.js';

const read = await open('wink');
const tagsOf = (text: string) => Array.from(read(text, ['tags']).tokens.tag, (tag) => TAGS[tag]);

test.each([
  ["It was last year's.", "It was last year 's ."],
  ["I'm sure they won't, can't.", "I 'm sure they wo n't , ca n't ."],
  ['Łódź welcomed Nguyễn and Erdoğan’s aide', 'Łódź welcomed Nguyễn and Erdoğan ’s aide'],
  ['co\u00adop\u00aderate', 'co\u00adop\u00aderate'],
  ['anti-war, well-known ex-F-16 1998-99', 'anti - war , well - known ex - F - 16 1998-99'],
  ["``Go,'' he said", "`` Go , '' he said"],
  ['(mill.example.org), console.log; a@b.co', '( mill.example.org ) , console.log ; a@b.co'],
  ['Note:Do $1,200.50 at 9:30', 'Note : Do $ 1,200.50 at 9:30'],
  ["AT&T and O'Neil in the U.S.", "AT&T and O'Neil in the U.S."],
  ['👨‍👩‍👧🇳🇱 Привет', '👨‍👩‍👧 🇳🇱 Привет'],
  ['\ufeffa\u3000b\u2028c\u00a0d', 'a b c d'],
  ['constructor toString __proto__', 'constructor toString __ proto __'],
])('tokens of %j', (text, tokens) => expect(formsOf(read(text))).toEqual(tokens.split(' ')));

test('files as saved give the same words', () => {
  const clean = wordsOf(read(`"The café's final offer won't do," she said.`));
  expect(wordsOf(read('“The cafe\u0301’s ﬁnal of\u00adfer\u00a0won’t do,” she said.'))).toEqual(
    clean,
  );
  expect(wordsOf(read("``The café's final offer won't do,'' she said."))).toEqual(clean);
});

test('stop words are those of SMART, and clitics', () => {
  const { words } = read("However, Ann's ponies won't run.");
  expect(words.text.filter((_, id) => words.class[id] === WordClass.CONTENT)).toEqual([
    'ann',
    'ponies',
    'run',
  ]);
});

test("stems are those of Porter's paper", () => {
  expect(stemsOf(read('caresses ponies relational hopping'))).toEqual([
    'caress',
    'poni',
    'relat',
    'hop',
  ]);
});

test('tags are those that wink itself gives', () => {
  const require = createRequire(import.meta.url);
  const nlp = require('wink-nlp')(require('wink-eng-lite-web-model'), ['pos']);
  for (const text of [
    "Zorvan's crew didn't want to work, so they blorked the 3 boats.",
    'The council will close the pier that storms have damaged since 1998.',
    "It's a plan to plan a better harbour.",
  ]) {
    expect(tagsOf(text)).toEqual(nlp.readDoc(text).tokens().out(nlp.its.pos));
  }
});

test('a line break changes no tag', () => {
  expect(tagsOf('They want to\nwork.')).toEqual(['PRON', 'VERB', 'PART', 'VERB', 'PUNCT']);
});

test('layers are made only when asked for', () => {
  const text = 'On May 3 at 5 p.m. it cost $4 or 5 percent';
  const { tokens } = read(text, ['entities']);
  expect(Array.from(tokens.entity, (type) => ENTITY_TYPES[type]).join(' ')).toBe(
    'NONE DATE DATE NONE TIME TIME NONE NONE MONEY MONEY NONE PERCENT PERCENT',
  );
  expect(tokens.tag.some(Boolean)).toBe(false);
  expect(read(text, ['tags']).tokens.entity.some(Boolean)).toBe(false);
});

test('earlier input leaves no trace, however many shapes of word it had', () => {
  const text = "Zorvan's boat sank in last year's coup. Qx3 met Zorvan.";
  const first = read(text, ['tags', 'entities']);
  const shapeOf = (at: number) => [...at.toString(3)].map((digit) => 'aB7'[+digit]).join('');
  const shapes = Array.from({ length: 17_000 }, (_, at) => `q${shapeOf(at)}`);
  read(["The boat was Zorvan's. It was last year's.", shapes.join(' ')], ['tags']);
  expect(read(text, ['tags', 'entities'])).toEqual(first);
});

test('any number of summarizers can load it', async () => {
  for (let count = 0; count < 25; count++) {
    const normalize = await new Runtime([textNormalization]).open('normalizer', 'wink');
    const documents = [{ id: 'a', text: 'It works.' }];
    expect(normalize({ documents, language: 'en', layers: new Set() }).tokens.count).toBe(3);
  }
});

test.each([
  ['a URL', `http://${'news.'.repeat(20)}1`],
  ['numbers', '12,'.repeat(5000)],
  ['dashes', `a${'-'.repeat(200_000)}b`],
  ['base64', 'QUJD+/9x'.repeat(100_000)],
])('a long run of %s is read', (_, run) => {
  expect(sentencesOf(read(`Totals follow. See ${run} here. Sales rose.`))).toEqual([
    'Totals follow.',
    `See ${run} here.`,
    'Sales rose.',
  ]);
});
