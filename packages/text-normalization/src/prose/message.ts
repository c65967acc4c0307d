/** What in a message are its writer's own words. */
import type { Document } from '@sumwright/core';
import { GREETING, HEADER, NAME, SIGN_OFF, STAMP } from './mail.js';

/** `On Monday, Ann wrote:`, in the languages of the common mail programs. */
const ATTRIBUTION =
  /^(?:On|Am|Le|El|Il|Op|Em) .*\d.*(?:wrote|schrieb|a écrit|escribió|ha scritto|schreef|escreveu).{0,100}:$|[>)] (?:wrote|writes):$/;
const DATED = /^(?:(?:On|Am|Le|El|Il|Op|Em) .*\d:\d\d|\d.* \d\d?:\d\d)/;
/** `-Ann Lee`. With a space after the dash, it could be an item of a list. */
const DASHED_NAME = /^--?\p{Lu}\p{Ll}+(?: \p{Lu}\p{Ll}+)?$/u;
/** The first line of what a mailing list or a tracker adds. */
const LIST_FOOTER = /^\S+ mailing list$|^You (?:are receiving this|received this message) because/;
const ORIGINAL = /^-+ ?(?:Original Message|Ursprüngliche Nachricht|Message d'origine) ?-+$/i;
const FORWARDED = /^(?:-+ ?Forwarded message ?-+|Begin forwarded message:)$/i;
const SENDER = /^\*?(?:From|Von|De) ?:\*? +"?([^"<[]*)/;
const SECOND_HEADER = /^\*?(?:Sent|Date|To|Subject|Gesendet|Envoyé|Enviado(?: el)?) ?:/;
const FENCE = /^(?:```|~~~)[^`]*$/;

/** Code and output that were pasted without a fence. */
const LOGS = [
  /\w\(.*\)(?:;| ?\{)$| = .*;$|^[})\]]+;?$/,
  /^\[?(?:\d{4}[-/]\d\d[-/]\d\d[T ])?\d\d:\d\d:\d\d/,
  /^(?:\[(?:ERROR|WARN(?:ING)?|INFO|DEBUG|TRACE|FATAL)\]|(?:ERROR|WARN|INFO|DEBUG|TRACE|FATAL)\b|==\d+==|npm (?:ERR!|error|warn)|\$ \w)/,
  /^(?:at \S+ ?(?:\(.*\)$|\S*:\d+)|File ".*", line \d|Traceback \(|Caused by: |#\d+ +0x|[\w.]*(?:Error|Exception): |\S+\.\w+:\d+:(?:\d+:)? )/,
];
const FRAME = [STAMP, FORWARDED, GREETING, DASHED_NAME, ...LOGS];

/** A signature has no more lines than this. */
const SIGNATURE_LINES = 8;
/** Characters. A longer line is no part of a frame. */
const LONGEST_FRAME = 300;

export interface Message {
  /** As long as the document's text, with spaces in the place of what is not prose of its own. */
  readonly text: string;
  /** From each `start` on, a forwarded message is spoken by its own sender. */
  readonly forwarded: readonly { readonly start: number; readonly speaker: string }[];
}

const isSentence = (line: string) =>
  /\s\p{Ll}+\b.*\s\p{Ll}+\b.*[.?!]$|\s\p{Ll}+[.?!]$|(?:\s\p{Ll}+){5}|^P\.?S\b/u.test(line);

/** The text with `>` before each quoted block, without code, and with no `>` in what is forwarded. */
function markedText({ text, blocks = [] }: Document): string {
  const parts: string[] = [];
  let copied = 0;
  for (const { kind, quoted, start, end } of blocks) {
    if (end === start || (!quoted && kind !== 'code')) continue;
    parts.push(text.slice(copied, start), (quoted ? '>' : '').padEnd((copied = end) - start));
  }
  const marked = parts.join('') + text.slice(copied);
  const from = marked.search(/^(?:> ?)?Begin forwarded message:\s+>/m);
  return from < 0 ? marked : marked.slice(0, from) + marked.slice(from).replace(/^>/gm, ' ');
}

/** Leaves out quoted replies, code, logs, greetings and signatures. */
export function messageOf(document: Document): Message {
  const text = markedText(document);
  const lines = [...text.matchAll(/\S[^\n\r]*/g)];
  const lineAt = (at: number) => lines[at]?.[0].slice(0, LONGEST_FRAME).trimEnd() ?? '';
  const forwarded: { start: number; speaker: string }[] = [];
  let isForward = /^(?:fwd?|wg|tr|rv):/i.test(document.title ?? '');
  let inCode = false;
  /** Below an earlier message that has no marks to show where it ends. */
  let inHistory = false;
  /** The last lines that may belong to a signature: after `--` all do, after a sign-off no sentence. */
  let [ruledTo, signedTo] = [-1, -1];

  /** Whether a line introduces another message. */
  function opensOther(at: number): boolean {
    const [line, next] = [lineAt(at), lineAt(at + 1)];
    const sender = SECOND_HEADER.test(next) ? SENDER.exec(line)?.[1].trim() : undefined;
    if (sender !== undefined || ORIGINAL.test(line)) {
      const speaker = sender || /<(.*)>/.exec(line)?.[1];
      if (isForward && speaker) forwarded.push({ start: lines[at].index, speaker });
      inHistory = !isForward;
      ruledTo = signedTo = -1;
      return true;
    }
    // The line above a quotation is often wrapped.
    let [stamp, last] = [line, at];
    if (DATED.test(line) && !/[.!?]$/.test(line)) {
      while (last < at + 2 && !stamp.endsWith(':') && /^(?!>|On )./.test(lineAt(last + 1))) {
        stamp += ` ${lineAt(++last)}`;
      }
    }
    const isStamp = stamp.endsWith(':') && /\d:\d\d|@/.test(stamp);
    if (lineAt(last + 1).startsWith('>')) {
      if (!ATTRIBUTION.test(stamp) && !(isStamp && /@/.test(stamp)) && !/\bwrote:$/.test(line))
        return false;
      ruledTo = last;
      return true;
    }
    return (inHistory = isStamp && ATTRIBUTION.test(stamp));
  }

  function isOwn(at: number): boolean {
    const line = lineAt(at);
    if (FENCE.test(line)) inCode = !inCode;
    if (inHistory || inCode || FENCE.test(line) || /^>(?![=\d])/.test(line)) return false;
    isForward ||= FORWARDED.test(line);
    if (opensOther(at)) return false;
    if (line === '--' || LIST_FOOTER.test(line)) ruledTo = at + SIGNATURE_LINES;
    if (SIGN_OFF.test(line) && lines.length > 1) {
      if (line.endsWith(',') || NAME.test(lineAt(at + 1))) signedTo = at + SIGNATURE_LINES;
      return false;
    }
    if (at <= ruledTo || (at <= signedTo && !isSentence(line))) return false;
    signedTo = -1;
    if (forwarded.length > 0 && HEADER.test(line)) return false;
    return !FRAME.some((frame) => frame.test(line));
  }

  const parts: string[] = [];
  let copied = 0;
  lines.forEach(({ 0: line, index }, at) => {
    if (isOwn(at)) return;
    parts.push(text.slice(copied, index), ' '.repeat(line.length));
    copied = index + line.length;
  });
  return { text: parts.join('') + text.slice(copied), forwarded };
}
