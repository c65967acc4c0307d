/** What exports call the fields of a record. A nested field goes by its path, such as `user.login`. */

/** `Full Text`, `full_text` and `fullText` are one name. */
export const plainName = (name: string): string => name.toLowerCase().replace(/[\s_-]/g, '');

/** Makes a test of the last part of a field's path. */
export const isNamed = (names: RegExp) => (path: string) =>
  names.test(plainName(path.slice(path.lastIndexOf('.') + 1)));

export const hasTextName = isNamed(
  /^(?:text|body|content|article|transcript|(?:full|article|body|page)(?:text|body|content))$/,
);
export const hasTitleName = isNamed(/^(?:title|headline|subject)$/);
export const hasDateName = isNamed(
  /^(?:date|pubdate|datetime|timestamp|(?:date)?(?:published|created|posted|sent|submitted)(?:at|on|date|utc)?)$/,
);
