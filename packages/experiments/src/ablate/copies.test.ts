import { numberCopies } from './copies.js';

test('an article is the same without its dateline, but not for sharing a sentence', () => {
  const lead = 'A storm closed the harbour on Monday and sank two ferries.';
  const article = `${lead} Bakers handed out warm bread to the crews, who worked through the night.`;
  const other = `${lead} The mayor promised a new sea wall by spring, and asked the state to pay for it.`;
  const texts = [`LEITH (AP) _ ${article} kl`, article.replaceAll(' ', '\r\n'), other];
  expect(texts.map(numberCopies())).toEqual([0, 0, 2]);
});
