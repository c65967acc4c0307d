import { read, readWithNotices } from '../read.fixture.js';
import { HEADLINE, pageOf, paragraphs, proseIn, STORY } from './pages.fixture.js';

const [LEAD, ...REST] = STORY;
const [TOP, BOTTOM] = [STORY.slice(0, 5), STORY.slice(5)];
const row = (html: string) =>
  `<div class="row"><div class="cell"><div class="words">${html}</div></div></div>`;
const wrapped = (text: string) => `   ${text.replace(/(.{50,}?) /g, '$1\n   ')}`;
const SMALL_PRINT = paragraphs([
  'This site stores small files on your device, so that it can remember your settings and count its visitors.',
  'If you agree, we and our partners will also use them to choose adverts, and to measure how well these work.',
  'You can change your mind at any time, in the settings of your browser or on the page about your privacy.',
]);
const REFERENCES = [1, 2, 3, 4, 5, 6, 7, 8, 9]
  .map(
    (n) =>
      `<li><a href="#r${n}">^</a> Dale, Kim. "Notes on the mill and its pond, part ${n}". Retrieved 2 May 2020.</li>`,
  )
  .join('');

test.each([
  [
    'a lead in a box of its own',
    `<article>${HEADLINE}${row(`<p>${LEAD}</p>`)}<figure><img></figure>${row(paragraphs(REST))}</article>`,
  ],
  [
    'a lead in the header',
    `<article><header>${HEADLINE}<p class="standfirst">${LEAD}</p></header><div class="body">${paragraphs(REST)}</div></article>`,
  ],
  [
    'a lead in a heading’s tag',
    `<article>${HEADLINE}<h2>${LEAD}</h2>${paragraphs(REST)}</article>`,
  ],
  [
    'a second half after an advert',
    `${HEADLINE}${row(paragraphs(TOP))}<div class="ad">Buy boots</div>${row(paragraphs(BOTTOM))}`,
  ],
  [
    'a second half in other markup',
    `<main>${HEADLINE}<div class="intro">${paragraphs(TOP)}</div><section><div class="more">${paragraphs(BOTTOM)}</div></section></main>`,
  ],
  [
    'a paragraph that is one link',
    `<article>${HEADLINE}${STORY.map((text, at) => row(paragraphs([at === 2 ? `<a href="/x"><b>${text}</b></a>` : text]))).join('')}</article>`,
  ],
  [
    'prose in pre',
    `${HEADLINE}<p>${LEAD}</p><pre>${REST.map(wrapped).join('\n\n')}\n\n   +---+\n   | A |\n   +---+</pre>`,
  ],
  [
    'paragraphs between line breaks',
    `<table><tr><td><a href="/a">Archive</a></td><td>${HEADLINE}${STORY.join('<br><br>')}</td></tr></table>`,
  ],
  [
    'a list of references',
    `<div id="content">${HEADLINE}${paragraphs(STORY)}<h2>Belege<span class="mw-editsection">[edit]</span></h2><ol class="references">${REFERENCES}</ol></div>`,
  ],
  [
    'comments',
    `<article>${HEADLINE}${paragraphs(STORY)}</article><div id="comments"><div class="comment">${SMALL_PRINT}</div></div>`,
  ],
  [
    'a login error',
    `<div class="login-form"><p class="error">Your name or your password is wrong, so please check both of them and try again.</p><input><button>Log in</button></div><article>${HEADLINE}${paragraphs(STORY)}</article>`,
  ],
  [
    'a menu that was left open',
    `<nav><a href="/a">Archive</a><div>${HEADLINE}${paragraphs(STORY)}</div>`,
  ],
  [
    'its text in noscript',
    `<div id="app"></div><noscript>${HEADLINE}${paragraphs(STORY)}</noscript>`,
  ],
])('a page with %s gives its whole article and no more', async (_, body) => {
  expect(await proseIn(pageOf(body))).toEqual(STORY);
});

test.each([
  'class="cookie-notice"',
  'id="gdpr-banner"',
  'role="dialog"',
  'class="cc-window consent-layer"',
])('a brief is read, and not the longer notice in %s', async (attributes) => {
  const brief = STORY.slice(0, 2);
  const body = `<div ${attributes}>${SMALL_PRINT}<button>Agree</button></div><main>${HEADLINE}${paragraphs(brief)}</main>`;
  expect(await proseIn(pageOf(body))).toEqual(brief);
});

test.each([
  '<span class="rollover-name"><a href="/k">Kim Dale</a><span class="rollover-name-block"><a href="/1">Fair opens</a></span></span>',
  '<span class="tooltip">Kim Dale<span class="tooltiptext">Mayor since 2019</span></span>',
  '<a href="/k">Kim Dale</a><span role="tooltip">Mayor since 2019</span>',
  '<span><a href="/k">Kim Dale</a><span><a href="/1">Fair opens</a> <a href="/2">Tax falls</a> <a href="/k">More</a></span></span>',
])('a sentence comes without the card in %s', async (name) => {
  const body = `<article>${paragraphs([...STORY, `It was ${name} who asked for the survey.`])}</article>`;
  expect(await proseIn(pageOf(body))).toEqual([
    ...STORY,
    'It was Kim Dale who asked for the survey.',
  ]);
});

test('a page of any length is read to its end', async () => {
  const texts = Array.from(
    { length: 800 },
    (_, at) => `${STORY[at % STORY.length]} It is item ${at}.`,
  );
  expect(await proseIn(pageOf(HEADLINE + paragraphs(texts)))).toEqual(texts);
});

test('a manual keeps its section on cookies', async () => {
  const body = `<section id="aims"><h2>Aims</h2>${paragraphs(TOP)}</section><section id="cookies"><h2 id="cookie-jar">Cookies</h2>${paragraphs(BOTTOM)}</section>`;
  expect(await proseIn(pageOf(body))).toEqual(STORY);
});

test('a cell that holds prose is prose', async () => {
  const table = `<table><tr><th>Item</th><th>Minute</th></tr><tr><td>1</td><td>${BOTTOM.join(' ')}</td></tr></table>`;
  expect(await proseIn(pageOf(HEADLINE + paragraphs(TOP) + table))).toEqual([
    ...TOP,
    BOTTOM.join(' '),
  ]);
});

test('headings have their levels, and the title comes without the site', async () => {
  const body = `<h2>Plan</h2>${paragraphs(TOP)}<h3>Paths</h3>${paragraphs(BOTTOM)}`;
  const { text, blocks = [], title } = await read('a.html', pageOf(`<article>${body}</article>`));
  const headings = blocks.filter(({ kind }) => kind === 'heading');
  expect(title).toBe('Mill pond to be drained');
  expect(headings.map(({ start, end, level }) => [text.slice(start, end), level])).toEqual([
    [title, 1],
    ['Plan', 2],
    ['Paths', 3],
  ]);
});

test('the title and date come from JSON-LD, past a faulty record', async () => {
  const record = {
    '@graph': [
      { '@type': ['NewsArticle'], headline: 'Dam &amp; pond', datePublished: '2026-02-03' },
    ],
  };
  const scripts = ['{"a":', JSON.stringify(record)].map(
    (json) => `<script type="application/ld+json">${json}</script>`,
  );
  expect(await read('a.html', scripts.join('') + paragraphs(STORY))).toMatchObject({
    title: 'Dam & pond',
    date: '2026-02-03',
  });
});

test('a notice tells when most of the prose is left out, and only then', async () => {
  const remarks = (count: number) =>
    paragraphs(
      Array.from({ length: count }, (_, at) => `Reader ${at} writes: ${STORY[at % STORY.length]}`),
    );
  const noticesWith = async (count: number) =>
    (
      await readWithNotices(
        'a.html',
        pageOf(`${HEADLINE}${paragraphs(STORY)}<aside>${remarks(count)}</aside>`),
      )
    ).notices;
  expect(await noticesWith(6)).toEqual([]);
  expect(await noticesWith(30)).toEqual([
    expect.stringMatching(/^a\.html: 8\d% of its text .* beside the article/),
  ]);
});
