import { faultOf, headlineOf } from './pasted.js';

test.each([
  ['Ferry strike ends\n\nCrews went back on Monday.', 'Ferry strike ends'],
  ['\r\n# Who pays?\r\nThe council does.', 'Who pays?'],
  ['渡轮罢工结束\n船员周一复工。', '渡轮罢工结束'],
  ['The strike ended.\nCrews went back.', undefined],
  ['The strike ended when the\ncrews went back.', undefined],
  ['Only one line', undefined],
  ['', undefined],
])('the headline of %j is %j', (text, headline) => expect(headlineOf(text)).toBe(headline));

test('addresses alone are no document, but a text may start with one', () => {
  expect(faultOf(' https://example.org/a\nwww.example.org ')).toMatch(/web address/);
  expect(faultOf('https://example.org has closed.')).toBeUndefined();
  expect(faultOf(' \u00a0\n')).toMatch(/only spaces/);
});
