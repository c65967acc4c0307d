import type { LanguageDetector } from '@sumwright/core';
import { runtime } from '../normalize.fixture.js';

const { detect } = (await runtime.open('resource', 'language-detector')) as LanguageDetector;
const languageOf = (...texts: string[]) => detect(texts.map((text, at) => ({ id: `${at}`, text })));
const ENGLISH = 'The council voted on Monday to close a pier for repairs that start in May. ';

test('evident English is told at once', () => {
  expect(languageOf(ENGLISH.repeat(100))).toBe('en');
});

test.each([
  '',
  'Bridge reopened.',
  'Vote won. Mayor quit. Polls shut.',
  'Rain fell. The river rose above the old stone bridge overnight. Schools shut.',
  'STORM CLOSES THE PORT. FERRIES STAY DOCKED UNTIL FRIDAY.',
  'Łódź welcomed Nguyễn. Nguyễn thanked Łódź.',
  '😀 Gates open at nine.\r\nTickets are free.',
  'It cost 9\u00a0euros. It weighs 4\u2009kg.',
  'Ana de la Cruz met Jan van der Berg, Luis del Río, Di Maio.',
  'Los Angeles beat Las Vegas. El Paso lost.',
  'Men die in war. Sons pay per diem, et al.',
  'const el = de.map((x) => x.en); if (!el) return os.un;'.repeat(20),
  '12, 14, 15.5; 2020-01-01 '.repeat(50),
  'He said "Привет, как твои дела".',
  'Tokyo (東京) grew.',
  'Set α to π.',
  'Buy milk. Call dentist. Fix login bug. Ship release. Book flights. Pay rent. '.repeat(9),
])('%j is English', async (text) => expect(await languageOf(text)).toBe('en'));

test.each([
  ['es', 'El puente se abrió el lunes y los vecinos están muy contentos.'],
  ['fr', 'Le pont a rouvert lundi et les habitants sont très contents.'],
  ['de', 'Die Brücke ist seit Montag wieder offen und die Anwohner freuen sich.'],
  ['pt', 'A ponte foi reaberta na segunda-feira e os moradores estão muito felizes.'],
  ['it', 'Il ponte è stato riaperto lunedì e gli abitanti sono molto contenti.'],
  ['nl', 'De brug is sinds maandag weer open en de bewoners zijn er blij mee.'],
  ['ru', 'Мост открыт.'],
  ['uk', 'Міст відкрито.'],
  ['ar', 'افتتح الجسر.'],
  ['hi', 'पुल खुल गया।'],
  ['zh', '大桥开通。'],
  ['zh', '苹果发布了新款iPhone。'],
  ['ja', '橋が開通した。'],
  ['ko', '다리가 개통됐다.'],
  ['el', 'το πλοίο έφυγε'],
])('a short text in %s', async (language, text) => {
  expect(await languageOf(text)).toBe(language);
  expect(await languageOf(`${text} `.repeat(60))).toBe(language);
});

test('the larger part of a cluster decides', async () => {
  const french = 'Le pont a rouvert lundi et les habitants sont très contents. ';
  expect(await languageOf(french.repeat(10), ENGLISH.repeat(50))).toBe('en');
  expect(await languageOf(ENGLISH.repeat(4), french.repeat(150))).toBe('fr');
});
