import fc from 'fast-check';
import { parseHTML } from 'linkedom/worker';
import MarkdownIt from 'markdown-it';
import { runtime } from '../readers/read.fixture.js';

async function render(format: string, text: string, id = 'a.txt', location = {}) {
  const document = {
    id,
    title: text,
    date: '2026-01-12T08:30:00Z',
    text: `Before. ${text} After.`,
  };
  const sentence = { text, document: id, spans: [[8, 8 + text.length]], score: 1, location };
  const result = { recipe: 'r', text, words: 1, sentences: [sentence], notices: [] };
  return (await runtime.open('renderer', format))({ result, documents: [document] });
}

test.each([
  [{ line: 3 }, 'line 3'],
  [{ page: 2 }, 'page 2'],
  [{ time: 3725.5 }, 'at 1:02:05'],
])('a citation gives the file, its date and %j', async (location, place) => {
  expect(await render('markdown', 'It shut.', 'a.txt', location)).toBe(
    `- It shut. (a.txt, 2026-01-12, ${place})\n`,
  );
  expect(await render('html', 'It shut.', 'a.txt', location)).toContain(
    `>a.txt, 2026-01-12, ${place}</a>`,
  );
});

const hostile = fc
  .array(
    fc.constantFrom(
      ...'<script> </div> <img/src=x> " \' &amp; * _ ` [a](b) ![ ] # - + 1. > | ~~ \\ www.a.org http://a.org a@b.org word'.split(
        ' ',
      ),
    ),
    { minLength: 1 },
  )
  .chain((parts) => fc.constantFrom(parts.join(''), parts.join(' ')));

test("users' text stays text in Markdown and HTML", () =>
  fc.assert(
    fc.asyncProperty(hostile, hostile, async (text, id) => {
      const shown = new MarkdownIt({ html: true, linkify: true }).render(
        await render('markdown', text, id),
      );
      const list = parseHTML(`<html><body>${shown}</body></html>`).document;
      expect(list.querySelectorAll('body *')).toHaveLength(2);
      expect(list.querySelector('li').textContent).toBe(`${text} (${id}, 2026-01-12)`);

      const page = parseHTML(await render('html', text, id)).document;
      expect(page.querySelector('script, img')).toBeNull();
      expect(page.querySelector(page.querySelector('li a').getAttribute('href')).textContent).toBe(
        text,
      );
      expect(page.querySelector('.text').textContent).toBe(`Before. ${text} After.`);
    }),
    { seed: 3 },
  ));

test.each(['text', 'markdown', 'json', 'html'])('no control character is in %s', async (format) => {
  const text = 'A \x1b[2J\x9b31m\x07\x7f\u202e bell.';
  const output = await render(format, text, text);
  expect(output).not.toMatch(/[^\P{Cc}\n]|\u202e/u);
  if (format === 'json') expect(JSON.parse(output).text).toBe(text);
});
