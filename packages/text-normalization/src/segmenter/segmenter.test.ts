import { WordClass } from '@sumwright/core';
import { formsOf, open, stemsOf } from '../normalize.fixture.js';

test.each([
  ['en', "the bridge's", ['bridge']],
  ['es', 'el puente de la ciudad', ['puente', 'ciudad']],
  ['fr', "l'eau et le pont d’acier", ['eau', 'pont', 'acier']],
  ['de', 'die Brücke und der Fluss', ['brücke', 'fluss']],
  ['pt-BR', 'a chuva e o vento', ['chuva', 'vento']],
  ['it', "il ponte dell'isola", ['ponte', 'isola']],
  ['nl', 'de brug en het water', ['brug', 'water']],
  ['ru', 'мост и река', ['мост', 'река']],
  ['ar', 'الجسر في المدينة', ['الجسر', 'المدينة']],
  ['hi', 'पुल और नदी', ['पुल', 'नदी']],
  ['zh', '城市的居民', ['城市', '居民']],
  ['ja', '橋が開通した', ['橋', '開通']],
  ['haw', 'ka wai', ['ka', 'wai']],
])('content words in %s', async (language, text, content) => {
  const { words } = (await open('segmenter', language))(text);
  expect(words.text.filter((_, id) => words.class[id] === WordClass.CONTENT)).toEqual(content);
});

test.each([
  ['en', 'bridge bridges'],
  ['es', 'puente puentes'],
  ['fr', 'ouvert ouvertes'],
  ['de', 'Brücke Brücken'],
  ['pt', 'ponte pontes'],
  ['it', 'ponte ponti'],
  ['nl', 'boek boeken'],
  ['ru', 'мост мостами'],
  ['ar', 'الجسر جسر'],
  ['hi', 'लड़की लड़कियों'],
])('two forms have one stem in %s', async (language, text) => {
  const [first, second] = stemsOf((await open('segmenter', language))(text));
  expect(first).toBe(second);
});

test('a long text without spaces keeps its words whole', async () => {
  const forms = formsOf((await open('segmenter', 'zh'))('城市的居民，'.repeat(5000)));
  expect(new Set(forms)).toEqual(new Set(['城市', '的', '居民', '，']));
});
