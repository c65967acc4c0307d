const PLACE = String.raw`(?:Mc)?\p{Lu}[\p{Lu}\p{M}.'’/-]+(?:\s{1,2}[\p{Lu}\p{M}.'’/-]+){0,4}`;
/** A region or a date: `, Germany`, `, May 3`. */
const DETAIL = String.raw`,\s{1,2}[\p{Lu}\d][\p{L}\p{M}\d.'’-]*(?:\s{1,2}(?:[\p{Lu}\d][\p{L}\p{M}\d.'’-]*|of|and|de)){0,3}`;
const AGENCY = String.raw`\(\p{Lu}[\p{L}\d\s./&-]{1,30}\)`;
const KNOWN_AGENCY = String.raw`\((?:AP|AFP|UPI|CNN\w*|Reuters|Xinhua|XINHUA|Yonhap|YONHAP|Bloomberg|dpa|EFE|ANSA)\)`;
const NAME = String.raw`\p{Lu}[\p{L}\p{M}.'’-]+(?:,?\s[\p{Lu}\d][\p{L}\p{M}\d.'’-]*){0,4}`;
/** Monitoring services put this before a broadcast. */
const TRANSCRIBED = String.raw`(?:[A-Z]+\s+)?\[(?:Text|Excerpts?)\]\s+`;
const DASH = String.raw`\s*(?:[—–―]|--+|[_-](?=\s))\s*`;
const OPENING = String.raw`(?=[^\s\p{Ll}])`;

const WITH_AGENCY = new RegExp(
  `^(?:${TRANSCRIBED})?(?:(?:${PLACE}(?:${DETAIL}){0,3}\\s*)?${AGENCY}${DASH}${OPENING}|` +
    `(?:${NAME}\\s*)?${KNOWN_AGENCY}(?:${DASH}|\\s*${OPENING})(?=\\S))`,
  'u',
);
const PLACE_ONLY = new RegExp(
  `^(?=[^\\s,—–]{4}|\\S+\\s\\p{Lu}{2})${PLACE}(?:${DETAIL}){0,3}${DASH}${OPENING}`,
  'u',
);
/** `Madrid, 12 ene (EFE).-`, and `新华社北京1月12日电（记者王明）`. */
const SPANISH_OR_CHINESE =
  /^[A-ZÁÉÍÓÚ][^()\n]{2,50}\([A-Z][\w ]{1,20}\)\.[-–—]\s*(?=\S)|^[\u4e00-\u9fff]{2,14}\d{1,2}月\d{1,2}日[电電]\s*(?:[（(][^（()）]{1,30}[）)]\s*|(?<=\s))(?=\S)/;
const MAYBE_AGENCY = /\((?:[^a-z]|dpa)/;
const ANY_DASH = new RegExp(DASH);
/** A second dash soon after closes an aside: `NASA — America's space agency — said`. */
const ASIDE = /^[^.,]{1,40}(?:—|--|\s[–_-])\s*(?:said|says|is|was|has|had|will)\b/;
/** Characters. */
const LONGEST = 120;

/**
 * The length of the dateline that a paragraph starts with, or 0. Capitals before a dash may be
 * anything, so without an agency they count only at the top of an article in ordinary case.
 */
export function datelineLength(paragraph: string, atTop: boolean): number {
  const head = paragraph.slice(0, LONGEST);
  // The two large patterns take milliseconds to compile, which most texts can be spared.
  const credited =
    SPANISH_OR_CHINESE.exec(head) ?? (MAYBE_AGENCY.test(head) && WITH_AGENCY.exec(head));
  if (credited) return credited[0].length;
  const length = (atTop && ANY_DASH.test(head) && PLACE_ONLY.exec(head)?.[0].length) || 0;
  const rest = head.slice(length);
  return length > 0 && /\p{Ll}/u.test(rest) && !ASIDE.test(rest) ? length : 0;
}
