import { isEnglish } from './english-words.js';
import type { Line } from './lines.js';

const CAPITAL = /^["“‘«„]?(\p{Lu})$/u;
/** A drop cap is at least this many times the size of its paragraph's type. */
const LARGE = 1.8;

const isBeside = (cap: Line, line: Line) =>
  cap.size > LARGE * line.size &&
  Math.abs(line.left - cap.right) < 2 * line.size &&
  line.y > cap.y - cap.size &&
  line.y < cap.y + line.size;

/** Puts each large first letter of a page back on its word. A browser draws them before all else. */
export function withDropCapsJoined(lines: readonly Line[]): Line[] {
  return lines.filter((cap) => {
    const letter = CAPITAL.exec(cap.text.trim())?.[1];
    if (!letter) return true;
    const beside = lines.filter((line) => isBeside(cap, line));
    if (beside.length === 0) return true;
    const [first] = beside;
    const rest = /^\p{L}*/u.exec(first.text)?.[0].toLowerCase() ?? '';
    const isWord =
      'AI'.includes(letter) && isEnglish(rest) && !isEnglish(letter.toLowerCase() + rest);
    first.text = cap.text.trim() + (isWord ? ' ' : '') + first.text;
    for (const line of beside) line.left = cap.left;
    return false;
  });
}
