import { defineReader } from '@sumwright/core';

export const sample = defineReader({
  name: 'sample',
  description: 'Each line of a UTF-8 file as a document.',
  extensions: ['.lines'],
  read: ({ bytes, name }) =>
    new TextDecoder()
      .decode(bytes)
      .split(/\r?\n/)
      .map((text, line) => ({ id: `${name}:${line + 1}`, text }))
      .filter(({ text }) => text.trim() !== ''),
});
