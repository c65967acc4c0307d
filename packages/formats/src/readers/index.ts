import { docx } from './docx/docx.js';
import { html } from './html/html.js';
import { mail } from './mail/mail.js';
import { markdown } from './markdown/markdown.js';
import { pdf } from './pdf/pdf.js';
import { csv } from './records/csv.js';
import { json } from './records/json.js';
import { subtitles } from './subtitles/subtitles.js';
import { text } from './text.js';

export const readers = [text, markdown, html, pdf, docx, subtitles, mail, json, csv];
