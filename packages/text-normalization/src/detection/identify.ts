import { wordSet } from '../prose/conventions.js';
import { listedLanguages, stopWordList } from '../words/stop-words.js';

/** The language that each script most likely means. */
// prettier-ignore
const SCRIPTS = Object.entries({
  Han: 'zh', Cyrillic: 'ru', Arabic: 'ar', Devanagari: 'hi', Hangul: 'ko', Greek: 'el',
  Hebrew: 'he', Thai: 'th', Bengali: 'bn', Tamil: 'ta', Telugu: 'te', Gujarati: 'gu',
  Kannada: 'kn', Malayalam: 'ml', Gurmukhi: 'pa', Sinhala: 'si', Myanmar: 'my', Khmer: 'km',
  Lao: 'lo', Armenian: 'hy', Georgian: 'ka', Ethiopic: 'am',
});
const KANA = /[\p{sc=Hiragana}\p{sc=Katakana}]/gu;
/** One character of these says about as much as three letters. */
const DENSE = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Hangul}]/gu;
const SHARED_SCRIPTS = wordSet('ru ar hi');
/** Letters that the likeliest language of their script does not use. */
const TELLING_LETTERS = Object.entries({ uk: /[іїєґ]/, ur: /[ٹڈڑںے]/, fa: /[کیژ]/ });
/** Distinct words. Trigrams are often wrong on fewer. */
const ENOUGH_FOR_TRIGRAMS = 35;
/** They win a tie. */
const WIDELY_WRITTEN = ['es', 'fr', 'de', 'pt', 'it', 'nl'];
const NAME_PARTICLES = wordSet(
  'de la le el los las del della di da das do dos du van von der den ten ter al y e',
);
/** English words that are stop words elsewhere. */
const ALSO_ENGLISH = wordSet(`al ben bin car comma con den die door dove era et fast gut ha hat hoe
  man men met mine net per plus pour pro sin son sons tag ten ton van war`);
/** Stop words are two fifths of most prose; less than this share is chance. */
const LEAST_STOP_SHARE = 0.15;

const count = (text: string, pattern: RegExp) => text.match(pattern)?.length ?? 0;

async function byTrigrams(sample: string): Promise<string> {
  const { franc } = await import('franc-min');
  const code = franc(sample);
  // Unicode's data turns `deu` into `de`, and `cmn` into `zh`.
  return code === 'und' ? code : new Intl.Locale(code).language;
}

async function byScript(sample: string): Promise<string> {
  const kana = count(sample, KANA);
  const [{ language, letters }] = SCRIPTS.map(([script, language]) => ({
    language,
    letters: count(sample, new RegExp(`\\p{sc=${script}}`, 'gu')),
  })).sort((a, b) => b.letters - a.letters);
  if (kana > letters / (language === 'zh' ? 10 : 1)) return 'ja';
  if (letters === 0) return 'und';
  if (!SHARED_SCRIPTS.has(language)) return language;
  const hinted = TELLING_LETTERS.find(([, pattern]) => pattern.test(sample))?.[0];
  const words = sample.toLowerCase().match(/[^\P{L}\p{sc=Latin}][\p{L}\p{M}]*/gu) ?? [];
  if (new Set(words).size < ENOUGH_FOR_TRIGRAMS) return hinted ?? language;
  const guess = await byTrigrams(words.join(' '));
  const hits = (code: string) => words.filter((word) => stopWordsOf(code).has(word)).length;
  return !hinted && hits(guess) > 0 && hits(language) > hits(guess) ? language : guess;
}

/** Words as they stand in prose: not in code, and not the small words inside a name. */
function proseWords(sample: string): string[] {
  let inName = false;
  return sample.split(/\s+/).flatMap((run) => {
    const word = /^[¿¡"“„«(]?(?:\p{L}{1,4}['’](?=\p{L}{3}))?(\p{L}+)[.,:!?"”“»)]{0,2}$/u.exec(
      run,
    )?.[1];
    if (!word || (inName && NAME_PARTICLES.has(word))) return [];
    inName = /^\p{Lu}/u.test(word);
    return word;
  });
}

const lists = new Map<string, ReadonlySet<string>>();

function stopWordsOf(language: string): ReadonlySet<string> {
  const list = lists.get(language) ?? new Set(stopWordList(language));
  lists.set(language, list);
  return list;
}

/** Trigrams name some language for any text, so they only choose among those that stop words allow. */
async function inLatinScript(sample: string): Promise<string> {
  const written = proseWords(/\p{Ll}/u.test(sample) ? sample : sample.toLowerCase());
  const words = written.map((word) => word.toLowerCase());
  const distinct = new Set(words).size;
  const isShort = distinct < ENOUGH_FOR_TRIGRAMS;
  const english = stopWordsOf('en');
  const englishWords = words.filter((word) => word.length > 1 && english.has(word));
  // A capital makes a name of a stop word: `Los Angeles`.
  const telling = new Set(
    written.filter(
      (word) => /^\p{Ll}./u.test(word) && !english.has(word) && !ALSO_ENGLISH.has(word),
    ),
  );
  const likely = [...new Set([...WIDELY_WRITTEN, ...listedLanguages()])]
    .map((language) => {
      const list = stopWordsOf(language);
      const hits = words.filter((word) => list.has(word));
      const own = [...telling].filter((word) => list.has(word)).length;
      const against = englishWords.filter((word) => !list.has(word)).length;
      const isLikely =
        own >= Math.min(2 + Math.floor(distinct / 30), 6) &&
        own + hits.length > (isShort ? 4 : 2) * against &&
        hits.length >= LEAST_STOP_SHARE * words.length;
      return { language, score: isLikely ? hits.length + own : 0 };
    })
    .filter(({ score }) => score > 0)
    .sort((a, b) => b.score - a.score);
  if (isShort) return likely[0]?.language ?? 'en';

  const accented = count(sample, /(?<!\p{L})\p{Ll}*[^\P{Ll}a-z]/gu);
  const isUnlisted = accented > words.length / 5 && englishWords.length < words.length / 10;
  if (likely.length === 0 && !isUnlisted) return 'en';
  const guess = await byTrigrams(sample);
  const confirmed = likely.some(
    ({ language, score }) => language === guess && score >= 0.75 * likely[0].score,
  );
  return confirmed || likely.length === 0 || (isUnlisted && stopWordsOf(guess).size === 0)
    ? guess
    : likely[0].language;
}

/** The language of a sample. `readsAsEnglish` says that it is rich in English function words. */
export async function identify(text: string, readsAsEnglish: boolean): Promise<string> {
  const sample = text.normalize();
  const latin = count(sample, /\p{sc=Latin}/gu);
  const other = count(sample, /[\p{L}\p{M}]/gu) - latin + 2 * count(sample, DENSE);
  // A short English sentence may quote more letters than it has of its own.
  const quotes = /(?:^|\s)(?:the|said|says|is|was|means|and)\s/i.test(sample);
  if (other > 1 && other > latin * (quotes ? 3 : 1)) return byScript(sample);
  return readsAsEnglish ? 'en' : inLatinScript(sample);
}
