/** Decides, for every command, whether `--out` may replace a file. */
import { createHash } from 'node:crypto';
import { createReadStream, existsSync, fstatSync, statSync } from 'node:fs';
import { readFile, writeFile } from 'node:fs/promises';
import { basename, dirname, join } from 'node:path';
import { SumwrightError } from '@sumwright/core';

/** What a command reads. It is asked only when there is a file to protect. */
export interface Reads {
  /** Files that it needs, whatever they hold; `-` is stdin. */
  needed(): Promise<readonly string[]>;
  /** Files that it takes from folders and globs. Its own earlier result may lie among them. */
  found?(): Promise<readonly string[]>;
}

/** Goes by the file's number, because links and case give one file many names. */
function identityOf(path: string): string | undefined {
  if (path !== '-' && !existsSync(path)) return undefined;
  const { dev, ino } =
    path === '-' ? fstatSync(0, { bigint: true }) : statSync(path, { bigint: true });
  return `${dev}:${ino}`;
}

/** A test of whether a path leads to the file `out`. */
export function sameFileAs(out: string | undefined): (path: string) => boolean {
  const identity = out === undefined || out === '-' ? undefined : identityOf(out);
  return (path) => identity !== undefined && identityOf(path) === identity;
}

/** A hidden file, which no command takes from a folder. */
const receiptOf = (target: string) => join(dirname(target), `.${basename(target)}.sumwright`);

async function hashOf(path: string): Promise<string> {
  const hash = createHash('sha256');
  for await (const chunk of createReadStream(path)) hash.update(chunk as Buffer);
  return `${hash.digest('hex')}\n`;
}

async function isOwnResult(target: string): Promise<boolean> {
  const receipt = receiptOf(target);
  return existsSync(receipt) && (await readFile(receipt, 'utf8')) === (await hashOf(target));
}

/** `out` is the name that the user gave, and `target` the existing file behind it. */
export async function refuseInput(out: string, target: string, reads: Reads): Promise<void> {
  const isTarget = sameFileAs(target);
  const refusal = (advice: string) =>
    new SumwrightError('invalid-option', `--out ${out} would replace an input${advice}`);
  if ((await reads.needed()).some(isTarget)) throw refusal('. Choose another name.');
  const found = (await reads.found?.())?.find(isTarget);
  if (found === undefined || (await isOwnResult(target))) return;
  throw refusal(
    `: ${found} is among the files to read, and nothing shows that it is an unchanged result of an earlier run. Choose another name, or delete the file first.`,
  );
}

/** A result that lies among the inputs gets a receipt with its hash, so that a rerun knows it. */
export async function leaveReceipt(target: string, reads: Reads): Promise<void> {
  if (!(await reads.found?.())?.some(sameFileAs(target))) return;
  await writeFile(receiptOf(target), await hashOf(target));
}
