export interface PageSource {
  readonly content: string | Buffer;
  /** More entries for the dictionaries of the page and of its stream. */
  readonly page?: string;
  readonly stream?: string;
}

export const drawn = (text: string, x: number, y: number) =>
  `BT /F 11 Tf ${x} ${y} Td (${text}) Tj ET\n`;

/** A PDF in Helvetica, for what no program at hand writes. pdf.js rebuilds the missing index. */
export function pdfOf(...pages: PageSource[]): Buffer {
  const objects = [
    '<</Type/Catalog/Pages 2 0 R>>',
    `<</Type/Pages/Count ${pages.length}/Kids[${pages.map((_, at) => `${4 + 2 * at} 0 R`).join(' ')}]>>`,
    '<</Type/Font/Subtype/Type1/BaseFont/Helvetica>>',
    ...pages.flatMap(({ content, page = '', stream = '' }, at) => [
      `<</Type/Page/Parent 2 0 R/MediaBox[0 0 792 792]/Resources<</Font<</F 3 0 R>>>>/Contents ${5 + 2 * at} 0 R${page}>>`,
      `<</Length ${content.length}${stream}>>\nstream\n${content.toString('latin1')}\nendstream`,
    ]),
  ];
  const body = objects.map((object, at) => `${at + 1} 0 obj\n${object}\nendobj\n`).join('');
  return Buffer.from(`%PDF-1.4\n${body}trailer<</Root 1 0 R>>\n%%EOF`, 'latin1');
}
