import type { Run } from './runs.js';

/** Fewer numbers than this are not known to be a count, unless an earlier page had one there. */
const FEWEST = 3;
/** The share of the steps between numbers that must be alike. */
const MOSTLY = 0.8;
/** The share of a page's text, such as its header, that may reach into the margin. */
const STRAY = 0.1;

const middleOf = ({ left, right }: Run) => (left + right) / 2;

/** Bare numbers that stand above each other. */
function stacksOf(runs: readonly Run[]): Run[][] {
  const numbers = runs.filter(({ text }) => /^\d{1,5}$/.test(text.trim()));
  const stacks: Run[][] = [];
  for (const run of numbers.sort((a, b) => middleOf(a) - middleOf(b))) {
    const stack = stacks.at(-1);
    if (stack && middleOf(run) - middleOf(stack[0]) < run.size) stack.push(run);
    else stacks.push([run]);
  }
  return stacks.map((stack) => stack.sort((a, b) => a.y - b.y));
}

/** Manuscripts, bills and court papers count each line, or every fifth or tenth. */
function counts(stack: readonly Run[]): boolean {
  const values = stack.map(({ text }) => Number(text));
  const isOfYears = values.length < 20 && values.every((value) => value > 1500 && value < 2100);
  const stepsOf = (step: number) => values.filter((value, at) => value - values[at - 1] === step);
  const isEven = [1, 5, 10].some((step) => stepsOf(step).length >= MOSTLY * (values.length - 1));
  return stack.length >= FEWEST && isEven && !isOfYears;
}

/** Makes a function that takes the line numbers out of each page of a document in turn. */
export function lineNumberRemover(): (runs: readonly Run[]) => Run[] {
  let earlier: number[] = [];
  return (runs) => {
    const words = runs.filter(({ text }) => /\p{L}/u.test(text));
    const sizeOf = (list: readonly Run[]) => list.reduce((sum, { text }) => sum + text.length, 0);
    const margins = stacksOf(runs).filter((stack) => {
      const [x, size] = [middleOf(stack[0]), stack[0].size];
      if (!counts(stack) && !earlier.some((known) => Math.abs(known - x) < size)) return false;
      const across = words.filter(
        ({ left, right }) => left <= x + size / 2 && right >= x - size / 2,
      );
      return sizeOf(across) < STRAY * sizeOf(words);
    });
    earlier = margins.map(([first]) => middleOf(first));
    const numbers = new Set(margins.flat());
    return runs.filter((run) => !numbers.has(run));
  };
}
