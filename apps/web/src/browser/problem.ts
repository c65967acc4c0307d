/** What to do on the page, where the server's advice is for the command line. */
const ADVICE: Readonly<Record<string, string>> = {
  '--encoding': 'If it is text, save it as UTF-8 and add it again.',
  '--field': 'Name the column or field with the text "text", and add it again.',
  '--reader': 'Save it as .txt, .md, .html, .pdf or .docx, and add it again.',
  '"sumwright batch"': 'Add the documents of one story.',
  '--words': 'Move the length slider to the right.',
  '--language': 'Choose another recipe.',
  '--max-': 'Use fewer or smaller documents.',
  '--time-limit': 'Use fewer or smaller documents.',
};

function plainly(message: string): string {
  const [cause, ...rest] = message.split(/(?<=\.) (?=[A-Z])/);
  const flag = Object.keys(ADVICE).find((name) => rest.join(' ').includes(` ${name}`));
  return flag ? `${cause} ${ADVICE[flag]}` : message;
}

/** An error whose message can be shown as it is. */
export class Problem extends Error {
  constructor(
    readonly code: string,
    message: string,
  ) {
    super(plainly(message));
  }
}

export const problemOf = (error: unknown): Problem =>
  error instanceof Problem
    ? error
    : new Problem('internal', `Something went wrong: ${String(error)}`);
