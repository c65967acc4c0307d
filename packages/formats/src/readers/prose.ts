/** What the look of some text says about its kind, for formats that may not say it themselves. */

export const endsSentence = (text: string): boolean =>
  /[.!?…:。！？।؟]["'”’»)\]」\d]{0,3}$/.test(text.slice(-8).trimEnd());

/** Words. A datum or a label may end in a full stop too, but it is shorter than a sentence. */
const SHORTEST_SENTENCE = 4;
const SHORTEST_NOTE = 9;

/** Whether the text of a cell or a box is a sentence, or a note that only lacks its stop. */
export function isProse(text: string): boolean {
  // Two characters of Chinese or Japanese are about a word.
  const words = text.slice(0, 500).match(/[\u3040-\u9fff]{2}|(?<!\S)\p{L}/gu)?.length ?? 0;
  return words >= (endsSentence(text) && !/:\s*$/.test(text) ? SHORTEST_SENTENCE : SHORTEST_NOTE);
}

/** `Figure 3: ...` or `Photo: ...`, but not `Figure 3 shows ...`. */
export const isCaption = (text: string): boolean =>
  /^(?:(?:Fig(?:ure|\.)|Table|Chart|Exhibit|Listing) ?[\dIVX]+(?:\.\d+)?(?:[.:]\s|\s[–—|-]\s)|(?:Photo(?:graph)?|Image|Source|Credit):\s|[图圖図表] ?\d+(?:[.-]\d+)?(?:[：:\u3000]| [^。，、]{1,20}$))/i.test(
    text,
  );

/** The share of a block's characters in links, above which it is a menu or a list of links. */
const MENU_SHARE = 0.8;

export const isMenu = (length: number, linked: number): boolean => linked > MENU_SHARE * length;

/** Letters and digits only, so that the separators of a menu do not count as its text. */
export const visibleLength = (text: string): number => text.replace(/[\s|·•/,>»-]+/g, '').length;

/** A character of Chinese or Japanese, which are written without spaces. */
export const UNSPACED = /[\u3000-\u9fff\uff00-\uffef]/;
