import { escapeHtml, oneLine } from '@sumwright/formats';

/** The first column names the row; the others hold figures. */
export interface ReportTable {
  readonly head: readonly string[];
  readonly rows: readonly (readonly string[])[];
}

export interface Section {
  readonly heading: string;
  readonly table?: ReportTable;
  readonly notes?: readonly string[];
  /** Markup from `charts.ts`. Only a page shows it. */
  readonly chart?: string;
}

export interface Report {
  readonly title: string;
  readonly sections: readonly Section[];
}

export type ReportFormat = 'text' | 'markdown' | 'html';

function aligned({ head, rows }: ReportTable, escape: (text: string) => string): string[][] {
  const lines = [head, ...rows].map((row) => row.map(escape));
  const widths = head.map((_, column) => Math.max(3, ...lines.map((row) => row[column].length)));
  return lines.map((row) =>
    row.map((cell, column) =>
      column > 0 ? cell.padStart(widths[column]) : cell.padEnd(widths[0]),
    ),
  );
}

const written = ({ sections }: Report) => sections.filter(({ table, notes }) => table ?? notes);

function toText(report: Report): string {
  const blocks = written(report).map(({ heading, table, notes = [] }) => {
    const lines = table ? aligned(table, oneLine).map((row) => row.join('  ').trimEnd()) : [];
    return [oneLine(heading), ...lines, ...notes.map(oneLine)].join('\n');
  });
  return `${blocks.join('\n\n')}\n`;
}

const escapeMarkdown = (text: string) => oneLine(text).replace(/[\\`*_|<&]|\](?=[([])/g, '\\$&');

function markdownTable(table: ReportTable): string {
  const [head, ...rows] = aligned(table, escapeMarkdown);
  const rule = head.map(({ length }, column) => (column > 0 ? ':' : '').padStart(length, '-'));
  return [head, rule, ...rows].map((row) => `| ${row.join(' | ')} |`).join('\n');
}

function toMarkdown(report: Report): string {
  const blocks = written(report).flatMap(({ heading, table, notes = [] }) => [
    `## ${escapeMarkdown(heading)}`,
    ...(table ? [markdownTable(table)] : []),
    ...notes.map(escapeMarkdown),
  ]);
  return `# ${escapeMarkdown(report.title)}\n\n${blocks.join('\n\n')}\n`;
}

const STYLE = `:root { color-scheme: light dark }
body { font: 16px/1.5 system-ui, sans-serif; max-width: 62rem; margin: 2rem auto; padding: 0 1rem }
h2 { font-size: 1.15rem; margin-top: 2.5rem }
section { overflow-x: auto }
table { border-collapse: collapse; font-variant-numeric: tabular-nums; font-size: .9rem }
th, td { padding: .3rem .6rem; border-bottom: 1px solid #8884; text-align: right; white-space: nowrap }
tr > :first-child { text-align: left; padding-left: 0 }
p { font-size: .9rem; overflow-wrap: anywhere }
svg { display: block; width: 100%; max-width: 46rem; margin: 1rem 0; font-size: 13px; fill: currentColor }`;

function htmlTable({ head, rows }: ReportTable): string {
  const heads = head.map((cell) => `<th scope="col">${escapeHtml(cell)}</th>`).join('');
  const body = rows.map(([name, ...cells]) => {
    const figures = cells.map((cell) => `<td>${escapeHtml(cell)}</td>`).join('');
    return `<tr><th scope="row">${escapeHtml(name)}</th>${figures}</tr>`;
  });
  return `<table><thead><tr>${heads}</tr></thead><tbody>\n${body.join('\n')}\n</tbody></table>`;
}

function toHtml({ title, sections }: Report): string {
  const body = sections.map(({ heading, table, notes = [], chart = '' }) => {
    const paragraphs = notes.map((note) => `<p>${escapeHtml(note)}</p>`).join('');
    return `<section><h2>${escapeHtml(heading)}</h2>${chart}${table ? htmlTable(table) : ''}${paragraphs}</section>`;
  });
  return `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<title>${escapeHtml(title)}</title>
<style>${STYLE}</style>
<main>
<h1>${escapeHtml(title)}</h1>
${body.join('\n')}
</main>
</html>
`;
}

const WRITERS = { text: toText, markdown: toMarkdown, html: toHtml };

export const renderReport = (report: Report, format: ReportFormat): string =>
  WRITERS[format](report);
