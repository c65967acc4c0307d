import { escapeHtml } from '@sumwright/formats';
import { strToU8, zipSync } from 'fflate';

type Writer = (paragraphs: readonly string[]) => string | Uint8Array;

const LINES_ON_A_PAGE = 55;

const linesOf = (paragraph: string) => paragraph.match(/\S.{0,84}(?=\s|$)|\S+/g) ?? [];

/** The least that a PDF needs: pages of lines in a standard font, and an index of its objects. */
function pdf(paragraphs: readonly string[]): string {
  const lines = paragraphs.flatMap((text) => [...linesOf(text.replace(/[^ -~]/g, ' ')), '']);
  const objects = [
    '<</Type/Catalog/Pages 2 0 R>>',
    '',
    '<</Type/Font/Subtype/Type1/BaseFont/Helvetica>>',
  ];
  const pages: string[] = [];
  for (let at = 0; at < lines.length; at += LINES_ON_A_PAGE) {
    const shown = lines
      .slice(at, at + LINES_ON_A_PAGE)
      .map((line) => `(${line.replace(/[()\\]/g, '\\$&')}) '`);
    const content = `BT /F 10 Tf 12 TL 60 740 Td ${shown.join('\n')} ET`;
    const stream = objects.push(`<</Length ${content.length}>>\nstream\n${content}\nendstream`);
    const page = objects.push(
      `<</Type/Page/Parent 2 0 R/MediaBox[0 0 612 792]/Resources<</Font<</F 3 0 R>>>>/Contents ${stream} 0 R>>`,
    );
    pages.push(`${page} 0 R`);
  }
  objects[1] = `<</Type/Pages/Count ${pages.length}/Kids[${pages.join(' ')}]>>`;
  let body = '%PDF-1.4\n';
  let index = `xref\n0 ${objects.length + 1}\n0000000000 65535 f \n`;
  objects.forEach((object, at) => {
    index += `${String(body.length).padStart(10, '0')} 00000 n \n`;
    body += `${at + 1} 0 obj\n${object}\nendobj\n`;
  });
  return `${body}${index}trailer\n<</Size ${objects.length + 1}/Root 1 0 R>>\nstartxref\n${body.length}\n%%EOF\n`;
}

function docx(paragraphs: readonly string[]): Uint8Array {
  const body = paragraphs.map((text) => `<w:p><w:r><w:t>${escapeHtml(text)}</w:t></w:r></w:p>`);
  const schema = 'http://schemas.openxmlformats.org/wordprocessingml/2006/main';
  const xml = `<w:document xmlns:w="${schema}"><w:body>${body.join('')}</w:body></w:document>`;
  return zipSync({ 'word/document.xml': strToU8(xml) });
}

const timeAt = (seconds: number) => new Date(1000 * seconds).toISOString().slice(11, 23);

const cuesOf = (paragraphs: readonly string[]) =>
  paragraphs
    .flatMap(linesOf)
    .map((line, at) => `${at + 1}\n${timeAt(at)} --> ${timeAt(at + 1)}\n${line}\n`)
    .join('\n');

export const jsonLines = (rows: readonly unknown[]) =>
  rows.map((row) => `${JSON.stringify(row)}\n`).join('');

/** The same paragraphs in each format, by the file's ending. */
export const WRITERS: Readonly<Record<string, Writer>> = {
  txt: (paragraphs) => paragraphs.join('\n\n'),
  md: (paragraphs) => `# News\n\n${paragraphs.join('\n\n')}`,
  html: (paragraphs) =>
    `<!doctype html><meta charset="utf-8"><title>News</title><body><nav><a href="/">Home</a></nav><article>${paragraphs
      .map((text) => `<p>${escapeHtml(text)}</p>`)
      .join('\n')}</article></body>`,
  pdf,
  docx,
  srt: (paragraphs) => cuesOf(paragraphs).replace(/(:\d\d)\.(?=\d{3})/g, '$1,'),
  vtt: (paragraphs) => `WEBVTT\n\n${cuesOf(paragraphs)}`,
  json: (paragraphs) => JSON.stringify(paragraphs.map((text) => ({ text }))),
  jsonl: (paragraphs) => jsonLines(paragraphs.map((text) => ({ text }))),
  csv: (paragraphs) =>
    `id,text\n${paragraphs.map((text, at) => `${at},"${text.replaceAll('"', '""')}"\n`).join('')}`,
};

export const paragraphsOf = (texts: readonly string[]): string[] =>
  texts.flatMap((text) => text.split('\n').map((line) => line.trim())).filter(Boolean);
