import { type Runtime, SumwrightError } from '@sumwright/core';
import { extensionOf } from './folder-rule.js';

/** The reader of each extension. A later plugin's reader wins over an earlier one's. */
export function readersOf({ registry }: Runtime): ReadonlyMap<string, string> {
  const readers = registry.list('reader');
  return new Map(readers.flatMap(({ name, extensions = [] }) => extensions.map((e) => [e, name])));
}

/** How files of some kinds begin: what comes through a pipe has no name to tell by. */
const SIGNATURES: readonly (readonly [extension: string, start: RegExp])[] = [
  ['.pdf', /^%PDF-/],
  ['.docx', /^PK\p{Cc}{2}.*(?:\[Content_Types\]|_rels\/|word\/|docProps\/)/su],
  ['.html', /^(?:<\?xml[^>]*>\s*)?(?:<!--[^>]*>\s*)*<(?:!doctype html|html|head|body)\b/i],
  ['.vtt', /^WEBVTT\b/],
  ['.srt', /^\d+\s+[\d:,.]+ --> /],
  ['.mbox', /^From \S+ .*\d\d:\d\d.*\r?\n[\w-]+:/],
  ['.eml', /^(?:Return-Path|Received|Delivered-To|Message-ID|MIME-Version): /i],
  ['.json', /^(?:\[\s*)?\{\s*"|^\[\s*"/],
  ['.rtf', /^\{\\rtf/],
  ['.xml', /^<\?xml/],
];

/** These must not pass for plain text, though some would decode as it. */
const FOREIGN = new Set(
  `.doc .odt .rtf .pages .epub .ppt .pptx .xls .xlsx .ods .zip .xml .mht .mhtml .msg .tex
   .png .jpg .jpeg .gif .tif .tiff .webp .svg .mp3 .mp4 .wav`.split(/\s+/),
);

/** Goes by the extension, then by the first bytes. Anything else is taken for plain text. */
export function readerFor(runtime: Runtime, name: string, bytes: Uint8Array): string {
  const readers = readersOf(runtime);
  let extension = extensionOf(name);
  if (!readers.has(extension) && !FOREIGN.has(extension)) {
    const head = new TextDecoder().decode(bytes.subarray(0, 512)).trimStart();
    extension = SIGNATURES.find(([, start]) => start.test(head))?.[0] ?? '.txt';
  }
  const reader = readers.get(extension);
  if (reader) return reader;
  throw new SumwrightError(
    'invalid-input',
    `${name}: there is no reader for ${extension} files. Save it as one of ` +
      `${[...readers.keys()].join(' ')}, or read it as it is with --reader text.`,
  );
}
