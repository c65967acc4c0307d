import { useEffect, useState } from 'preact/hooks';
import type { Shelf } from './use-shelf.js';

const hasFiles = (event: DragEvent) => event.dataTransfer?.types.includes('Files') ?? false;

/** The files of a drop, with those inside its folders. Hidden files are left out. */
async function filesOf(entry: FileSystemEntry): Promise<File[]> {
  if (entry.name.startsWith('.')) return [];
  if (entry.isFile) {
    return [await new Promise<File>((...settle) => (entry as FileSystemFileEntry).file(...settle))];
  }
  const reader = (entry as FileSystemDirectoryEntry).createReader();
  const next = () => new Promise<FileSystemEntry[]>((...settle) => reader.readEntries(...settle));
  const children: FileSystemEntry[] = [];
  for (let some = await next(); some.length > 0; some = await next()) children.push(...some);
  children.sort((a, b) => a.name.localeCompare(b.name, 'en', { numeric: true }));
  return (await Promise.all(children.map(filesOf))).flat();
}

/** Takes what is dropped or pasted anywhere on the page. Tells whether files are over it. */
export function useIntake({ addFiles, addText }: Shelf): boolean {
  // Entering a child comes before leaving its parent, so a count is needed.
  const [depth, setDepth] = useState(0);
  useEffect(() => {
    const listening = new AbortController();
    const on = <Name extends keyof WindowEventMap>(
      name: Name,
      listener: (event: WindowEventMap[Name]) => unknown,
    ) => addEventListener(name, listener, { signal: listening.signal });
    on('dragenter', (event) => hasFiles(event) && setDepth((before) => before + 1));
    on('dragleave', (event) => hasFiles(event) && setDepth((before) => Math.max(0, before - 1)));
    on('dragover', (event) => hasFiles(event) && event.preventDefault());
    on('drop', async (event) => {
      if (!hasFiles(event)) return;
      event.preventDefault();
      setDepth(0);
      const found = [...(event.dataTransfer?.items ?? [])].map((item) => {
        const entry = item.webkitGetAsEntry();
        return entry?.isDirectory ? filesOf(entry) : (item.getAsFile() ?? []);
      });
      await addFiles((await Promise.all(found)).flat());
    });
    on('paste', ({ target, clipboardData }) => {
      if (target instanceof Element && target.closest('dialog, textarea, [type=search]')) return;
      const text = clipboardData?.getData('text/plain') ?? '';
      if (text.trim()) addText(text);
      else if (clipboardData?.files.length) void addFiles([...clipboardData.files]);
    });
    return () => listening.abort();
  }, []);
  return depth > 0;
}
