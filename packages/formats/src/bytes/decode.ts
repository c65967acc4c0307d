import { getBOMEncoding, normalizeEncoding, TextDecoder } from '@exodus/bytes/encoding.js';
import { SumwrightError } from '@sumwright/core';

/**
 * A strict decoder for input that starts with `head`. A byte-order mark wins over `encoding`.
 * Node's own decoder would not do: version 20 reads windows-1252 as Latin-1, losing curly quotes.
 */
export function decoderFor(head: Uint8Array, encoding = 'utf-8') {
  if ((normalizeEncoding(encoding) ?? 'replacement') === 'replacement') {
    throw new SumwrightError(
      'invalid-option',
      `Unknown encoding "${encoding}". Give --encoding a name such as utf-8, utf-16le, ` +
        'windows-1252, macintosh, shift_jis or gb18030.',
    );
  }
  return new TextDecoder(getBOMEncoding(head) ?? encoding, { fatal: true });
}

const NAME_IT =
  'If it is text, save it again as UTF-8, or name its encoding, such as --encoding windows-1252 ' +
  '(the option encoding in the library).';

export const notEncodedAs = (
  subject: string,
  encoding: string,
  cause?: unknown,
  advice = NAME_IT,
) =>
  new SumwrightError('invalid-input', `${subject} is not valid ${encoding} text. ${advice}`, {
    cause,
  });

/** The text in some bytes, without its byte-order mark. An error names `subject`, and gives `advice`. */
export function decode(
  bytes: Uint8Array,
  subject: string,
  encoding?: string,
  advice?: string,
): string {
  const decoder = decoderFor(bytes, encoding);
  let text: string;
  try {
    text = decoder.decode(bytes);
  } catch (cause) {
    throw notEncodedAs(subject, decoder.encoding, cause, advice);
  }
  if (text.includes('\0')) {
    throw new SumwrightError(
      'invalid-input',
      `${subject} holds binary data. If it is text, name its encoding with --encoding, such as ` +
        '--encoding utf-16le.',
    );
  }
  return text;
}
