import { rougeStem } from './stem.js';

// From ROUGE-1.5.5.pl.
test.each([
  ['adoption', 'adopt'],
  ['agreed', 'agre'],
  ['agreement', 'agreem'],
  ['controlling', 'control'],
  ['copying', 'copi'],
  ['environmental', 'environ'],
  ['filing', 'file'],
  ['happy', 'happi'],
  ['hopping', 'hop'],
  ['professional', 'profess'],
  ['yearly', 'yearli'],
])('%s becomes %s', (word, stem) => expect(rougeStem(word)).toBe(stem));
