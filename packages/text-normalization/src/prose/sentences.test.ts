import { open, sentencesOf } from '../normalize.fixture.js';

/** A bar marks where a sentence ends. */
const ENGLISH = [
  'Bridge reopened.',
  'Vote won.| Mayor quit.| Polls shut.',
  'STORM CLOSES THE PORT.| FERRIES STAY DOCKED UNTIL FRIDAY.',
  'Some crops (e.g. rye) failed, Gov. Vale said.| Prices rose.',
  '“Why now?” she asked the board.| Nobody answered.',
  '"Why now?" Ms. Vale asked.| Nobody answered.',
  '"Why now?"| Vale said the board had no choice.',
  "``We stay.''| ``They go,'' he said.| It rained.",
  "'We stay,' he said.| 'They go.'| It rained.",
  'See Fig. 3 and No. 5.| Vale et al. agree.',
  'He said no.| Voters agreed.',
  'Visit mill.example.org or call console.log first.| It works.',
  'See https://example.org/a?b=1.| Then leave.',
  'John F. Kennedy met J. A. Vale of Acme Inc. in the U.S. Senate.| They talked.',
  'It was made in the U.S.| The rest came at 5 p.m.| Nobody minded.',
  'It cost $4.50, or 3.5 percent more.| 20 people paid.',
  'Yahoo! said so.| Really?!| Yes.',
  'It was ... Vale who left.| We waited....| Nobody came.',
  'It opened in May.[3]| Crowds came.',
  'He left.| (She stayed.)| It rained.',
  'The talks ended.|The envoys left.',
  'we met today.| it went well.| any news?| not yet',
  'Sales fell.| iPhone orders rose.',
  'It cost 9\u00a0euros.| It weighs 4\u2009kg.| It\u3000sold out.',
  'The ferry left at noon.|Passengers waved from the deck.',
  'Sales rose in 2019.|The firm hired staff.| Who left?|Costs fell by 5%.|Managers were pleased.',
  'Write to Ann.Lee@example.org or Mr.Vale about java.util.List and fmt.Println(x) today.',
  'The survey was run by Marine UK.| Marine UK found rot in nine piles.',
  '"We stay," he said.|"They go."|Nobody answered.',
  'The board chose plan B.| Repairs start in May.',
  'Bring boots, gloves, etc.| Helmets are provided.',
  'By 9 a.m. Ms. Vale had left.| Nobody followed.',
  'The board set three tasks.| 1. Close the pier| 2. Replace the piles| 3. Reopen in August',
  'The tasks are these:| 1. Close the pier.| Tell the town.| 2. Replace the piles.',
  'a. Close the pier| b. Replace the piles',
  '(1) Close the pier| (2) Replace the piles',
  '• 4) Close the pier| • 5) Replace the piles',
  'They must (1) close the pier and (2) replace the piles.',
  'He wrote that "the piles [...] are rotten [...]" (Vale 12).',
  'She lives at n°. 12 on the quay.',
  '😀 Gates open at nine.|\r\nTickets are free.',
];

/** These take a tagger. */
const BY_GRAMMAR = [
  'The crane was sold to Acme Inc.| Analysts welcomed the deal.',
  'The crane was sold to Acme Inc.| Vale welcomed the deal.',
  'The steel comes from the U.S.| Delivery takes a month.',
  'Gates open at 9 a.m.| Tickets are free.',
  'Gates open at 9 a.m. Monday and close at 5 p.m. Eastern time.',
  'It took effect at 8 a.m. April 27 and will last a month.',
  'She said that staff at the U.S. Embassy were safe.',
  'She said that Acme Inc. Chairman Bo Ray resigned.',
  'He said that Ann B. Baker was there.',
  'They flew to St. Louis and rested.',
  'If the http.Client fails, it returns a time.Duration that says how long to wait.',
];

const OTHERS = [
  ['es', 'El Sr. Ruiz llegó de EE. UU. el lunes.| ¿Por qué?| ¡Nadie lo sabe!'],
  ['fr', 'M. Roux a dit : « Nous restons. »| Pourquoi ?| Mme Blanc se tait.'],
  ['de', 'Am 3. Oktober kamen ca. 40 Gäste, z. B. Dr. Weber.| „Wir bleiben.“| Es regnete.'],
  ['pt', 'A Sra. Lima mora na Av. Central.| Ela saiu.'],
  ['it', 'Il dott. Neri e la sig.ra Bianchi sono qui.| Piove.'],
  ['nl', 'Dhr. De Wit kocht o.a. Franse kaas.| Het regende.'],
  ['ru', 'В 2020 г. А. С. Иванов жил на ул. Мира.| «Почему?» — спросил он.| Шёл дождь.'],
  ['ar', 'وصل د. أحمد أمس.| هل غادر؟| لم يغادر.'],
  ['hi', 'डॉ. शर्मा कल आए।| क्या वे गए?| वे नहीं गए।'],
  ['zh', '他说：“大桥开通了。”|长3.5公里！|居民很高兴。'],
  ['ja', '「なぜですか？」と彼は聞いた。|橋が開通した。'],
];

const expected = (marked: string) => marked.split('|').map((sentence) => sentence.trim());

describe.each(['wink', 'segmenter'])('sentences from %s', (name) => {
  test.each(ENGLISH)('%j', async (marked) => {
    const analysis = (await open(name))(marked.replaceAll('|', ''));
    expect(sentencesOf(analysis)).toEqual(expected(marked));
  });
});

test.each(OTHERS)('sentences in %s', async (language, marked) => {
  const analysis = (await open('segmenter', language))(marked.replaceAll('|', ''));
  expect(sentencesOf(analysis)).toEqual(expected(marked));
});

test.each(BY_GRAMMAR)('%j', async (marked) => {
  expect(sentencesOf((await open('wink'))(marked.replaceAll('|', '')))).toEqual(expected(marked));
});

test.each(['wink', 'segmenter'])('%s takes further abbreviations', async (use) => {
  const text = 'It was signed by Dpty. Marsh on Friday. Prices rose. Ask the Dpty. He knows.';
  expect(sentencesOf((await open(use))(text))).toHaveLength(5);
  expect(sentencesOf((await open({ use, abbreviations: ['dpty.'] }))(text))).toEqual([
    'It was signed by Dpty. Marsh on Friday.',
    'Prices rose.',
    'Ask the Dpty.',
    'He knows.',
  ]);
});
