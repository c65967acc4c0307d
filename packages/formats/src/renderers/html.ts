import { defineRenderer, type Document, type Keywords, type Summary } from '@sumwright/core';
import { byId, dayOf, detailsOf, labelsOf, partsOf, reasonsOf, roundedWeight } from './citation.js';
import { counted } from './counted.js';
import { escapeHtml as escaped } from './escape.js';
import { STYLE } from './html-style.js';

/** The page may load and run nothing, whatever a document holds. */
const POLICY = "default-src 'none'; style-src 'unsafe-inline'";

function page(
  { notices = [] }: Summary | Keywords,
  title: string,
  about: string,
  content: string,
  sources = '',
) {
  return `<!doctype html>
<html>
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="${POLICY}">
<title>${title}</title>
<style>${STYLE}</style>
</head>
<body>
<main>
<h1>${title}</h1>
<p class="about">${escaped(about)}</p>
${notices.map(({ message }) => `<p class="notice">${escaped(message)}</p>\n`).join('')}${content}
</main>
${sources}</body>
</html>
`;
}

function keywordsPage(result: Keywords, documents: readonly Document[]): string {
  const rows = result.keywords.map(
    ({ word, weight }) =>
      `<tr><td dir="auto">${escaped(word)}</td><td>${roundedWeight(weight)}</td></tr>\n`,
  );
  const table = `<table>\n<tr><th>Keyword</th><th>Weight</th></tr>\n${rows.join('')}</table>`;
  return page(
    result,
    'Keywords',
    `From ${counted(documents.length, 'document')}, by the recipe ${result.recipe}`,
    table,
  );
}

interface Highlight {
  readonly start: number;
  readonly end: number;
  /** The sentence's place in the summary, from 1. */
  readonly number: number;
  readonly isFirst: boolean;
}

function sourceOf(document: Document, highlights: readonly Highlight[]): string {
  const { id, title, text } = document;
  let html = '';
  let done = 0;
  for (const { start, end, number, isFirst } of highlights.toSorted((a, b) => a.start - b.start)) {
    const [anchor, back] = isFirst
      ? [
          ` id="source-${number}"`,
          `<a class="back" href="#sentence-${number}" aria-label="Back to sentence ${number}" data-number="${number}"></a>`,
        ]
      : ['', ''];
    html += `${escaped(text.slice(done, start))}${back}<mark${anchor}>${escaped(text.slice(start, end))}</mark>`;
    done = end;
  }
  const about = [title && id, dayOf(document)].filter(Boolean).join(', ');
  return `<article>
<h2 dir="auto">${escaped(title ?? id)}</h2>
<p class="about">${escaped(about)}</p>
<div class="text" dir="auto">${html}${escaped(text.slice(done))}</div>
</article>
`;
}

function summaryPage(result: Summary, documents: readonly Document[]): string {
  const known = byId(documents);
  const highlights = new Map<string, Highlight[]>();
  const items = result.sentences.map((sentence, index) => {
    const { text, document, location, section, spans } = sentence;
    const number = index + 1;
    const own = highlights.get(document) ?? [];
    spans.forEach(([start, end], at) => own.push({ start, end, number, isFirst: at === 0 }));
    highlights.set(document, own);
    const citation = [document, ...detailsOf(known.get(document), location, section)].join(', ');
    const name = [...(sentence.answer ? ['Answer:'] : []), ...labelsOf(sentence)]
      .map((label) => `<b>${escaped(label)}</b> `)
      .join('');
    const reasons = reasonsOf(sentence).map((reason) => `<p class="about">${escaped(reason)}</p>`);
    return `<li id="sentence-${number}"><p dir="auto">${name}${escaped(text)}</p><a href="#source-${number}">${escaped(citation)}</a>${reasons.join('')}</li>\n`;
  });
  const lists = partsOf(result).map(({ label, sentences }) => {
    const opening =
      label === undefined
        ? '<ol>'
        : `<h2 dir="auto">${escaped(label)}</h2>\n<ol start="${sentences[0] + 1}">`;
    return `${opening}\n${sentences.map((at) => items[at]).join('')}</ol>`;
  });
  const cited = documents.filter(({ id }) => highlights.has(id));
  const sources = cited.map((document) => sourceOf(document, highlights.get(document.id) ?? []));
  const about = `${counted(result.words, 'word')} from ${cited.length} of ${counted(documents.length, 'document')}, by the recipe ${result.recipe}`;
  return page(
    result,
    'Summary',
    about,
    lists.join('\n'),
    `<section aria-label="Sources">\n${sources.join('')}</section>\n`,
  );
}

export const html = defineRenderer({
  name: 'html',
  description: 'One self-contained page that shows each sentence highlighted in its source.',
  render: ({ result, documents }) =>
    'keywords' in result ? keywordsPage(result, documents) : summaryPage(result, documents),
});
