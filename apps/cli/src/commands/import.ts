import { readdir } from 'node:fs/promises';
import { join } from 'node:path';
import { unreadable } from '@sumwright/core/runtime';
import { toJson } from '@sumwright/formats';
import { readNistFolder } from '@sumwright/formats/nist';
import { Argument, type Command } from 'commander';
import { tellNotices } from '../arguments.js';
import { progress, tell } from '../messages.js';
import { addOptions, type SharedOptions } from '../options.js';
import { withOutput } from '../output/output.js';
import type { Reads } from '../output/overwrite.js';

const readsIn = (folder: string): Reads => ({
  needed: async () => [],
  found: () =>
    readdir(folder, { recursive: true }).then(
      (names) => names.map((name) => join(folder, name)),
      (cause: unknown) => Promise.reject(unreadable(folder, cause)),
    ),
});

export function configure(command: Command): void {
  command
    .addArgument(new Argument('<format>', 'the corpus').choices(['duc', 'tac']))
    .argument('<folder>', "one year's documents, topics and model summaries, unpacked")
    .option('--encoding <name>', 'of files without a byte-order mark (default: windows-1252)');
  // TAC carried on DUC's names for files, so one reader serves both.
  addOptions(command, 'out').action((_: string, folder: string, options: SharedOptions) =>
    withOutput(options.out, readsIn(folder), async (write) => {
      progress(`Reading ${folder}`, { now: true });
      const { clusters, notices } = await readNistFolder(folder, options.encoding);
      for (const cluster of clusters) await write(`${toJson(cluster)}\n`);
      tellNotices(notices);
      const documents = clusters.flatMap((cluster) => cluster.documents).length;
      const references = clusters.flatMap((cluster) => cluster.references ?? []).length;
      tell(
        `Imported ${clusters.length} clusters, with ${documents} documents and ${references} references.`,
      );
    }),
  );
}
