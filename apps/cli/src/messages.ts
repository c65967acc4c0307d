/** All that goes to stderr: notices, errors and progress. */
import { oneLine } from '@sumwright/formats';

const ERASE_LINE = '\r\x1b[K';
/** Milliseconds before work counts as long, and between two updates. */
const PATIENCE = 500;
const INTERVAL = 100;

let showing = false;
let nextUpdate = PATIENCE;

/** Writes one line. It may quote a document or a file's name, so it is made safe first. */
export function tell(message: string): void {
  clearProgress();
  process.stderr.write(`sumwright: ${oneLine(message)}\n`);
}

/**
 * Says on a terminal what long work is at. Call it as often as you like. `now` is for the start
 * of a long step that cannot report.
 */
export function progress(message: string, { now = false } = {}): void {
  const { stderr, env } = process;
  if ((!now && Date.now() < nextUpdate) || !stderr.isTTY || env['TERM'] === 'dumb') return;
  nextUpdate = Date.now() + INTERVAL;
  showing = true;
  stderr.write(ERASE_LINE + oneLine(message).slice(0, (stderr.columns || 80) - 1));
}

export function clearProgress(): void {
  if (showing) process.stderr.write(ERASE_LINE);
  showing = false;
}

process.on('exit', clearProgress);
