/** Strings in a hash table of typed arrays, so that a pack of them is ready without parsing. */
export interface StringIndex {
  /** An index plus one; 0 is an empty slot. */
  readonly slots: Int32Array;
  readonly offsets: Int32Array;
  readonly characters: Uint16Array;
}

/** FNV-1a over UTF-16 code units. Stored indexes depend on it, so it never changes. */
export function hashString(text: string): number {
  let hash = 0x811c9dc5;
  for (let at = 0; at < text.length; at++) hash = Math.imul(hash ^ text.charCodeAt(at), 0x01000193);
  return hash ^ (hash >>> 15);
}

/** `strings` must be distinct. */
export function buildStringIndex(strings: readonly string[]): StringIndex {
  const slots = new Int32Array(2 ** Math.ceil(Math.log2(strings.length * 1.5 + 2)));
  const offsets = new Int32Array(strings.length + 1);
  const characters = new Uint16Array(strings.reduce((sum, text) => sum + text.length, 0));
  strings.forEach((text, index) => {
    for (let at = 0; at < text.length; at++) characters[offsets[index] + at] = text.charCodeAt(at);
    offsets[index + 1] = offsets[index] + text.length;
    let slot = hashString(text) & (slots.length - 1);
    while (slots[slot] !== 0) slot = (slot + 1) & (slots.length - 1);
    slots[slot] = index + 1;
  });
  return { slots, offsets, characters };
}

/** The place that the string had in the list, or -1. */
export function findString({ slots, offsets, characters }: StringIndex, text: string): number {
  const mask = slots.length - 1;
  for (let slot = hashString(text) & mask; slots[slot] !== 0; slot = (slot + 1) & mask) {
    const index = slots[slot] - 1;
    const start = offsets[index];
    if (offsets[index + 1] - start !== text.length) continue;
    let at = 0;
    while (at < text.length && characters[start + at] === text.charCodeAt(at)) at++;
    if (at === text.length) return index;
  }
  return -1;
}

export const stringAt = ({ offsets, characters }: StringIndex, index: number): string =>
  String.fromCharCode(...characters.subarray(offsets[index], offsets[index + 1]));
