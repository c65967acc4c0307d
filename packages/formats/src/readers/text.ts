import { checkLimit, defineReader } from '@sumwright/core/runtime';
import { decode } from '../bytes/decode.js';
import { lineLocations } from './lines.js';

/** No encoding spends more bytes on one UTF-16 code unit. */
const WIDEST_CHARACTER = 4;

export const text = defineReader({
  name: 'text',
  description: 'Plain text. Spans index the file itself, once it is decoded.',
  extensions: ['.txt', '.text'],
  read({ bytes, name, encoding, limits }) {
    checkLimit(limits, 'text', bytes.length / WIDEST_CHARACTER, name);
    const text = decode(bytes, name, encoding);
    checkLimit(limits, 'text', text.length, name);
    return [{ id: name, text, locations: lineLocations(text) }];
  },
});
