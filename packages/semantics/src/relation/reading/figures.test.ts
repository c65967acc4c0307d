import { figureAt, startsFigure } from './figures.js';

function figuresIn(text, isEnglish = true) {
  const forms = text.split(' ');
  const words = forms.map((form) => form.toLowerCase());
  const found = [];
  for (let at = 0; at < words.length; at++) {
    const setting = { isEnglish, isCapitalized: forms[at] !== words[at] };
    const figure = startsFigure(words[at], isEnglish) && figureAt(words, at, setting);
    if (!figure) continue;
    found.push(`${figure.value} ${figure.unit}`.trim());
    at = figure.end - 1;
  }
  return found.join(', ');
}

test.each([
  ['it cost $ 4.1 million or £ 3 m', '4100000 money, 3000000 money'],
  ['twenty - five boats and two hundred thousand fish', '25, 200000'],
  ['up 3 per cent in 1998', '3 percent, 1998 year'],
  ['it may be -5 on May 3 at 10:30', '-5, 4 month, 3 day, 1030 time'],
  ['a 28 - year - old waited 3 days', '28 age, 3 duration'],
  ['two bombs killed at least 12 and injured 40', '2, 12 dead, 40 injured'],
  ['12 people were killed , 40 hurt', '12 dead, 40 injured'],
  ['the toll from the storm rose from 12 to 240 .', '12, 240 dead'],
  ['the number of missing fell to six .', '6 missing'],
  ['he died 10 years ago', '10 duration'],
])('"%s" has %s', (text, figures) => {
  expect(figuresIn(text)).toBe(figures);
});

test('other languages part thousands and decimals in their own ways', () => {
  expect(figuresIn('10.000 oder 10 000 oder 3,5', false)).toBe('10000, 10000, 3.5');
});
