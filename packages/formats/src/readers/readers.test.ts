import { gzipSync } from 'node:zlib';
import { DEFAULT_LIMITS, locationAt, toDocuments } from '@sumwright/core/runtime';
import fc from 'fast-check';
import { fixture, proseOf, read, readAll } from './read.fixture.js';

const TITLE = 'Storm closes the harbour at Port Alder';
const PARAGRAPHS = fixture('article.txt')
  .toString()
  .split('\n\n')
  .map((paragraph) => paragraph.replaceAll('\n', ' ').trim())
  .filter((paragraph) => paragraph.endsWith('.'));

describe('one article', () => {
  test.each(['article.md', 'article.html', 'article.docx'])(
    'gives its prose as %s',
    async (name) => {
      const document = await read(name, fixture(name));
      expect(proseOf(document)).toEqual(PARAGRAPHS);
      expect(document).toMatchObject({
        id: name,
        title: TITLE,
        date: expect.stringMatching(/^2026-01-12/),
      });
    },
  );

  test.each(['article.md', 'article.html'])(
    'reads the same as %s however it is saved',
    async (name) => {
      const clean = fixture(name).toString();
      const saved = [
        `\ufeff${clean.replaceAll('\n', '\r\n')}`,
        clean.replaceAll('\n', '\r'),
        Buffer.from(`\ufeff${clean}`, 'utf16le'),
        Buffer.from(`\ufeff${clean}`, 'utf16le').swap16(),
        gzipSync(clean),
      ];
      for (const content of saved) {
        expect(proseOf(await read(name.toUpperCase(), content))).toEqual(PARAGRAPHS);
      }
    },
  );

  test.each(['article.html', 'article.docx'])('is known as %s without its name', async (name) => {
    expect(proseOf(await read('stdin', fixture(name)))).toEqual(PARAGRAPHS);
  });
});

describe('plain text', () => {
  test('stays as it is, and knows its lines', async () => {
    const document = await read('a.txt', '\ufeffOne.\r\n\r\nTwo.\rThree.\nFour.');
    expect(document.text).toBe('One.\r\n\r\nTwo.\rThree.\nFour.');
    const lineOf = (word) => locationAt(document, document.text.indexOf(word)).line;
    expect(['One', 'wo', 'Three', 'Four'].map(lineOf)).toEqual([1, 3, 4, 5]);
  });

  test('in another encoding is refused until that is named', async () => {
    const bytes = Buffer.from([0x93, 0x43, 0x61, 0x66, 0xe9, 0x94, 0x20, 0x80]);
    await expect(read('old.txt', bytes)).rejects.toThrow(/old.txt is not valid utf-8.*--encoding/);
    expect((await read('old.txt', bytes, { encoding: 'windows-1252' })).text).toBe('“Café” €');
    await expect(read('old.txt', bytes, { encoding: 'nope' })).rejects.toThrow(/Unknown encoding/);
  });
});

describe('Markdown', () => {
  test('cites the line of each sentence', async () => {
    const document = await read('a.md', '---\ntitle: T\n---\n\nOne is *here*.\nTwo is `there`.\n');
    expect(locationAt(document, document.text.indexOf('Two'))).toEqual({ line: 6 });
  });

  test.each([
    'One is `a\nb` here.\nTwo is there.',
    'One is <a\nhref="Two">here</a>.\nTwo is there.',
    'One is [here](page\n"a title").\nTwo is there.',
    'One is ![a\npicture](a.png) here.\nTwo is there.',
    '<div title="Two">\n<p>One &amp; caf&eacute;.</p>\n<p>Two is there.</p></div>',
    '<p>\nOne is <b>here</b>.\nTwo is there.</p>',
  ])('counts the line ends within the markup of %j', async (source) => {
    const document = await read('a.md', source);
    expect(locationAt(document, document.text.indexOf('Two'))).toEqual({ line: 3 });
  });

  test.each([
    ['#\u00a0Why?\n\n-\u00a0\x1b[1mBolts\x1b[0m held.', ['Bolts held.']],
    ['- [x] Bolts were \\*checked\\*.', ['Bolts were *checked*.']],
    ['See [the plan][p] now.\n\n[p]: https://example.org', ['See the plan now.']],
    ['<div><p>Inside &amp; out.</p></div>\n\n<!-- hidden -->', ['Inside & out.']],
    ['---\nA rule came first.\n\n---\nEnd.', ['A rule came first.', 'End.']],
    ['It costs ~~ten~~ twelve euros a m<sup>2</sup>.', ['It costs twelve euros a m².']],
    ['**Costs**\nRope is dear.', ['Rope is dear.']],
    ['**North Sea Ferries**\nsold the boat.', ['North Sea Ferries sold the boat.']],
    ['See [[Pier|the plan]] and [[Budget]] ==now==. ![[a.png]]', ['See the plan and Budget now.']],
    ['Write `[[Page]]` if a == b == c.', ['Write [[Page]] if a == b == c.']],
    ["import Tabs from '@theme/Tabs';\n\n:::note\nIt shuts.\n:::", ['It shuts.']],
    ['{{< figure src="a.png" >}}\n\n{% include box.html %}\n\nText.', ['Text.']],
    ['**A bold heading**\n\nText.\n\n$$\nx = 1\n$$', ['Text.']],
  ])('reads %j', async (source, prose) => {
    expect(proseOf(await read('a.md', source))).toEqual(prose);
  });
});

describe('HTML', () => {
  test.each([
    ['a fragment', '<p>One.<p>Two.', ['One.', 'Two.']],
    ['breaks', '<body>One<br>line.<br> <br>Two.</body>', ['One line.', 'Two.']],
    ['hidden text', '<p>One.</p><p hidden>No.</p><p style="display: none">No.</p>', ['One.']],
    [
      'powers and notes',
      '<p>It holds 10<sup>3</sup> m<sup>3</sup>.<sup>4</sup> On the 2<sup>nd</sup>.</p>',
      ['It holds 10³ m³. On the 2nd.'],
    ],
    ['struck text', '<p>It costs <s>ten</s> twelve euros.</p>', ['It costs twelve euros.']],
    ['text for screen readers', '<p>One<span class="sr-only"> (new tab)</span>.</p>', ['One.']],
    [
      'bold headings',
      '<p><b>Costs</b></p><p><strong>Rope</strong><br>It is <b>dear</b>.</p>',
      ['It is dear.'],
    ],
    [
      'a page wrapped in bold',
      '<b><p>Buy rope</p><p>Hire divers</p></b>',
      ['Buy rope', 'Hire divers'],
    ],
    ['escaped markup', '<p>Write &lt;b&gt; &amp;amp; go.</p>', ['Write <b> &amp; go.']],
    ['deep nesting', `${'<div>'.repeat(3000)}<p>One.</p><p>Two.</p>`, ['One.', 'Two.']],
    ['a layout table', '<table><tr><td><p>One.</p><p>Two.</p></td></tr></table>', ['One.', 'Two.']],
    [
      'a declared encoding',
      Buffer.from('<meta charset="iso-8859-1"><p>Café.', 'latin1'),
      ['Café.'],
    ],
  ])('reads %s', async (_, source, prose) => {
    expect(proseOf(await read('a.html', source))).toEqual(prose);
  });
});

describe('a page of full length', () => {
  const STORY = PARAGRAPHS.map((text) => `<p>${text}</p>`).join('');
  const after = async (html: string) =>
    proseOf(await read('a.html', `<article>${STORY}${html}</article>`)).slice(PARAGRAPHS.length);

  test.each([
    '<div class="Picture_imageCaption__x1">The wall on Monday.</div>',
    '<figure><img src="a.jpg"><div>The wall on Monday.</div></figure>',
    '<blockquote class="pullquote"><p>“We warned them.”</p></blockquote>',
    '<div class="inline-newsletter"><p>Sign up for our briefing.</p></div>',
    '<section role="doc-endnotes"><p>The figure is from the report.</p></section>',
    '<div class="footnotes"><p>The figure is from the report.</p></div>',
  ])('comes without %s', async (html) => expect(await after(html)).toEqual([]));

  test.each([
    'Ann Lee sued.<a href="#fn1"><sup>1</sup></a>',
    'Ann Lee sued.<a href="#fn1">1</a>',
    'Ann Lee sued<a href="#_ftn3">[3]</a>.',
    'Ann Lee sued.<sup>3–5, 8</sup>',
    'Ann Lee sued.<sup><a href="#c">[1]</a></sup><sup>: 12–14</sup>',
    '<a class="author" rel="author" href="/ann">Ann Lee</a> <b class="header">sued</b>.',
    '<span aria-hidden="true"><b>A</b>nn</span><span class="sr-only">Ann</span> Lee sued.',
  ])('gives the bare sentence of %s', async (html) =>
    expect(await after(`<p>${html}</p>`)).toEqual(['Ann Lee sued.']),
  );

  test('keeps a number that links to a section', async () =>
    expect(await after('<p>See section <a href="#s3">3</a>.</p>')).toEqual(['See section 3.']));

  test('keeps every chapter, whatever its length and its name', async () => {
    const page = `<section><h2>Aims</h2><ul><li>Mend the wall.</li></ul></section>
      <section><h2>Events</h2>${STORY}</section>
      <section id="related-work"><h2>2. Related work</h2><p>The pier is next.</p></section>`;
    const prose = ['Mend the wall.', ...PARAGRAPHS, 'The pier is next.'];
    expect(proseOf(await read('a.html', page))).toEqual(prose);
  });

  test('is read from behind an open cookie dialog', async () => {
    const page = `<div aria-hidden="true">${STORY}</div><div role="dialog">We use cookies.</div>`;
    expect(proseOf(await read('a.html', page))).toEqual(PARAGRAPHS);
  });
});

test('Chinese comes without note marks, and without a space where its lines were wrapped', async () => {
  const page = '<p>港口已经\n  关闭。<sup>1</sup>渡轮停航。</p>';
  expect(proseOf(await read('a.html', page))).toEqual(['港口已经关闭。渡轮停航。']);
});

test('a news brief comes without what lies around it', async () => {
  const page = `<div id="cookie-banner"><p>We use cookies, as you would expect.</p></div>
    <header><p>All the news in town.</p></header>
    <article class="has-comments"><h1>Pier shut</h1><p><time datetime="2026-02-01">1 February</time></p>
    <p>The council shut the pier on Monday.</p><div class="ad">Buy boots.</div><p>Repairs start in May.</p>
    </article><section id="comments"><p>The council should resign.</p></section>`;
  const document = await read('brief.html', page);
  expect(proseOf(document)).toEqual([
    'The council shut the pier on Monday.',
    'Repairs start in May.',
  ]);
  expect(document).toMatchObject({ title: 'Pier shut', date: '2026-02-01' });
});

describe('bad input', () => {
  test.each([
    ['empty.txt', '', /empty.txt is empty/],
    ['blank.md', ' \n\n', /blank.md is empty/],
    ['code.md', '# Title\n\n    x = 1\n', /code.md holds no prose/],
    ['binary.txt', Buffer.from([65, 0, 66, 0]), /binary.txt holds binary data/],
    ['app.html', '<script>draw()</script><div id="root"></div>', /app.html holds no article/],
    ['letter.rtf', '{\\rtf1 Dear all}', /no reader for .rtf files/],
    ['cut.docx', fixture('article.docx').subarray(0, 9000), /cut.docx is damaged/],
    ['locked.docx', Buffer.from('d0cf11e0a1b11ae1', 'hex'), /locked.docx is encrypted/],
    ['plain.srt', 'Only words.', /plain.srt holds no subtitles/],
  ])('%s is refused with its cause', (name, content, message) =>
    expect(read(name, content)).rejects.toThrow(message),
  );

  test.each([
    ['a.txt', 'x'.repeat(101), { text: 100 }, /--max-text/],
    ['a.md', 'word '.repeat(30), { text: 100 }, /--max-text/],
    ['a.txt.gz', gzipSync('x'.repeat(5000)), { file: 1000 }, /once unpacked, .*--max-file/],
    ['a.docx', fixture('article.docx'), { file: 50_000 }, /once unpacked, .*--max-file/],
    ['a.csv', 'text\nOne.\nTwo.\nThree.', { documents: 2 }, /--max-documents/],
  ])('%s is refused past a limit', (name, content, limits, message) =>
    expect(read(name, content, { limits })).rejects.toThrow(message),
  );

  const pieces = fc.constantFrom(
    ...'<p> </p> <table> <td> <br> <pre> </div> <!-- &amp; <title> <script> # ``` | --- * [ ]( ) > " , ; { } : text 1 Word. é 😀'.split(
      ' ',
    ),
    ...['\n', '\n\n', '\r', ' ', '00:00:01,000 --> 00:00:02,000\n', '<v A>', 'ANN: '],
  );
  test.each(['md', 'html', 'srt', 'csv', 'tsv', 'json', 'eml'])(
    "any .%s gives valid documents, or is the file's fault",
    (kind) =>
      fc.assert(
        fc.asyncProperty(fc.array(pieces, { maxLength: 40, size: 'max' }), async (parts) => {
          const result = await readAll(`a.${kind}`, parts.join('')).catch((error) => error);
          if (Array.isArray(result)) expect(toDocuments(result, DEFAULT_LIMITS)).toEqual(result);
          else expect(result.code).toMatch(/^(?:invalid|empty)-input$/);
        }),
        { seed: 7, numRuns: 200 },
      ),
  );
});
