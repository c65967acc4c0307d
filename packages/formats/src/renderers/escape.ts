import { stripVTControlCharacters } from 'node:util';
import { htmlEscape } from 'escape-goat';

/** Characters that command a terminal, or turn round the order in which text is shown. */
const CONTROLS = /[^\P{Cc}\n\t]|[\u202a-\u202e\u2066-\u2069]/gu;

/** Text that is safe to show on a terminal. Tabs stay, and each line end becomes a line feed. */
export const printable = (text: string): string =>
  stripVTControlCharacters(text)
    .replace(/\r\n?/g, '\n')
    .replace(/[\v\f\x85]/g, ' ')
    .replace(CONTROLS, '');

/** Printable text on one line. */
export const oneLine = (text: string): string => printable(text).replace(/\s+/g, ' ').trim();

/** Text for an element, or for an attribute in quotes. */
export const escapeHtml = (text: string): string => htmlEscape(printable(text));

/** JSON that is safe on a terminal: `JSON.stringify` escapes only the controls below U+0020. */
export const toJson = (value: unknown, indent?: number): string =>
  JSON.stringify(value, null, indent).replace(
    CONTROLS,
    (control) => `\\u${control.charCodeAt(0).toString(16).padStart(4, '0')}`,
  );
