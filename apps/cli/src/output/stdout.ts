import { once } from 'node:events';
import { fstatSync, writeFileSync } from 'node:fs';

const STDOUT = 1;

/** Writes all of the content, or throws. */
export async function toStdout(content: string | Uint8Array): Promise<void> {
  // To a file, Node's stream makes one attempt and drops the rest, as when the disk fills up.
  if (fstatSync(STDOUT).isFile()) writeFileSync(STDOUT, content);
  else if (!process.stdout.write(content)) await once(process.stdout, 'drain');
}
