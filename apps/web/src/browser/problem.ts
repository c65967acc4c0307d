/** An option of the readers that may make a refused file readable. */
export interface Remedy {
  readonly option: 'encoding' | 'field' | 'reader';
  /** The values that the server named, if any. */
  readonly choices: readonly string[];
}

/** What to do on the page, where the server's advice is for programs or the command line. */
const ADVICE: readonly (readonly [sign: RegExp, advice: string])[] = [
  [/form field "?encoding/, 'If letters look wrong, save it as UTF-8 and add it again.'],
  [/"sumwright batch"/, 'Add the documents of one story.'],
  [/--words/, 'Move the length slider to the right.'],
  [/--language/, 'Choose another recipe.'],
  [/--by /, 'Group by story or by document instead.'],
  [/--max-|--time-limit/, 'Use fewer or smaller documents.'],
];

/** A message up to the sentence that has the sign. The first sentence is always the cause. */
function causeOf(message: string, sign: RegExp): string | undefined {
  const sentences = message.split(/(?<=\.) (?=[A-Z])/);
  const advice = sentences.findIndex((sentence, at) => at > 0 && sign.test(sentence));
  return advice < 0 ? undefined : sentences.slice(0, advice).join(' ');
}

export function plainly(message: string): string {
  for (const [sign, advice] of ADVICE) {
    const cause = causeOf(message, sign);
    if (cause) return `${cause} ${advice}`;
  }
  return message;
}

/** An error whose message can be shown as it is. */
export class Problem extends Error {
  constructor(
    readonly code: string,
    message: string,
    readonly remedy?: Remedy,
  ) {
    super(message);
  }
}

const FORM_FIELD = /form field "?(encoding|field|reader)\b(?:" with one of: (.*)\.$)?/s;

/** The server's error, in the page's words. */
export function refusalOf(code: string, message: string): Problem {
  const cause = causeOf(message, FORM_FIELD);
  if (!cause) return new Problem(code, plainly(message));
  const [, option, list] = FORM_FIELD.exec(message.slice(cause.length)) ?? [];
  return new Problem(code, cause, {
    option: option as Remedy['option'],
    choices: list?.split(', ') ?? [],
  });
}

export const problemOf = (error: unknown): Problem =>
  error instanceof Problem
    ? error
    : new Problem('internal', `Something went wrong: ${String(error)}`);
