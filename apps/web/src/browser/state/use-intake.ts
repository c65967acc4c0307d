import { useState } from 'preact/hooks';
import { filesOfDrop, type NamedFile } from '../dropped.js';
import { faultOf, headlineOf } from '../pasted.js';
import { problemOf } from '../problem.js';
import { type Entry, haveSameText, isExample, titleOf } from './entries.js';
import type { Shelf } from './use-shelf.js';
import { useUploads } from './use-uploads.js';

/** Of a longer list of skipped files, the rest are only counted. */
const MOST_NAMED = 5;

let lastBatch = 0;
const nextBatch = () => (lastBatch = Math.max(lastBatch + 1, Date.now()));

function skippedRemark(paths: readonly string[]): string {
  const more = paths.length > MOST_NAMED ? ` and ${paths.length - MOST_NAMED} more` : '';
  return `Skipped what is not a document: ${paths.slice(0, MOST_NAMED).join(', ')}${more}.`;
}

/** Brings files and texts onto the shelf, and says why when it leaves one out. */
export function useIntake(shelf: Shelf) {
  const [remarks, setRemarks] = useState<readonly string[]>([]);
  const remark = (message: string) => setRemarks((before) => [...before, message]);
  /** Replaces the remarks, which are about the user's last action. */
  const tell = (message?: string) => setRemarks(message ? [message] : []);

  const twinsOf = (entry: Entry) =>
    shelf.current().filter((other) => !isExample(other) && haveSameText(entry, other));

  // Two papers may print the same text, so a file is a repeat only under the same name.
  const { uploads, start, retry, dismiss } = useUploads((entry) => {
    const isRepeat = twinsOf(entry).some(({ name }) => name.startsWith(entry.name));
    if (isRepeat) remark(`${entry.name} is already in the list.`);
    else shelf.add(entry);
  });

  function addFiles(files: readonly NamedFile[]) {
    const batch = nextBatch();
    tell();
    start(files.map((file, rank) => ({ ...file, batch, rank, options: {} })));
  }

  async function addDrop(transfer: DataTransfer) {
    try {
      const { files, skipped } = await filesOfDrop(transfer);
      addFiles(files);
      if (skipped.length > 0) remark(skippedRemark(skipped));
      else if (files.length === 0) remark('The folder holds no documents.');
    } catch (error) {
      tell(problemOf(error).message);
    }
  }

  /** Gives the reason, if the text was not added. */
  function addText(text: string, given = ''): string | undefined {
    const name = given.trim() || headlineOf(text) || 'Pasted text';
    const documents = [{ id: name, text }];
    const entry = { name, documents, notices: [], read: false, batch: nextBatch(), rank: 0 };
    const [twin] = twinsOf(entry);
    const fault = twin ? `That text is already in the list, as “${titleOf(twin)}”.` : faultOf(text);
    if (fault) return fault;
    tell();
    shelf.add(entry);
    return undefined;
  }

  function clear() {
    dismiss(uploads);
    tell();
    shelf.clear();
  }

  return { uploads, remarks, addFiles, addDrop, addText, retry, dismiss, tell, clear };
}

export type Intake = ReturnType<typeof useIntake>;
