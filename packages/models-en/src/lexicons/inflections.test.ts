import { conjugations } from './inflections.js';

test.each([
  ['hope', 'hopes hoped hoping'],
  ['hop', 'hops hopped hopping'],
  ['deny', 'denies denied denying'],
  ['play', 'plays played playing'],
  ['die', 'dies died dying'],
  ['agree', 'agrees agreed agreeing'],
  ['crush', 'crushes crushed crushing'],
])('conjugates %s', (verb, forms) => {
  expect(conjugations(verb).join(' ')).toBe(forms);
});

test('gives both spellings where stress decides', () => {
  expect(conjugations('admit')).toContain('admitted');
  expect(conjugations('limit')).toContain('limited');
});
