/** Parsers for the values of options. */
import { InvalidArgumentError } from 'commander';

const refuse = (advice: string): never => {
  throw new InvalidArgumentError(advice);
};

/** For an option that may be given several times. */
export const repeated = (value: string, before: readonly string[] = []) => [...before, value];

export function count(text: string): number {
  const value = /^\d{1,15}$/.test(text) ? Number(text) : 0;
  return value > 0 ? value : refuse('Give a whole number above 0.');
}

export function share(text: string): number {
  const value = text.endsWith('%') ? Number(text.slice(0, -1)) / 100 : Number(text);
  return value > 0 && value <= 1 ? value : refuse('Give a share up to 1, such as 0.2 or 20%.');
}

export function size(text: string): number {
  const [, number, prefix] = /^(\d+(?:\.\d+)?) ?([kmg]?)(?:i?b)?$/i.exec(text) ?? [];
  const power = prefix ? 'kmg'.indexOf(prefix.toLowerCase()) + 1 : 0;
  const value = Math.floor(Number(number) * 1024 ** power);
  return value > 0 ? value : refuse('Give a size such as 500KB, 50MB or 1GB.');
}

export function threads(text: string): number {
  const value = count(text);
  return value <= 256 ? value : refuse('Give at most 256. One for each core is fastest.');
}

export function port(text: string): number {
  const value = /^\d{1,5}$/.test(text) ? Number(text) : Infinity;
  return value <= 65535 ? value : refuse('Give a port up to 65535, or 0 for any free one.');
}

/** A timer cannot wait much longer. */
const MOST_SECONDS = 24 * 24 * 3600;

export function seconds(text: string): number {
  const value = Number(text);
  if (value > 0 && value <= MOST_SECONDS) return value;
  return refuse(`Give a number of seconds above 0, up to ${MOST_SECONDS} (24 days).`);
}
