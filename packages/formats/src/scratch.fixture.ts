import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';

/** A folder that goes when the test file ends. `save` writes a file in it, and gives its path. */
export function scratchFolder() {
  const folder = mkdtempSync(join(tmpdir(), 'sumwright-test-'));
  afterAll(() => rmSync(folder, { recursive: true }));
  const save = (name: string, content: string | Uint8Array) => {
    const path = join(folder, name);
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, content);
    return path;
  };
  return { folder, save };
}

export async function collect<Item>(items: AsyncIterable<Item>): Promise<Item[]> {
  const all = [];
  for await (const item of items) all.push(item);
  return all;
}
