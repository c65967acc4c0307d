import { chooseFiles, isHidden } from '@sumwright/formats/folders';

export interface NamedFile {
  /** Its name, behind the folders that it was dropped in. */
  readonly path: string;
  readonly file: File;
}

/** Those of the built-in readers. A test keeps the two lists the same. */
export const EXTENSIONS =
  '.txt .text .md .markdown .html .htm .xhtml .pdf .docx .srt .vtt .eml .mbox .json .jsonl .ndjson .csv .tsv'.split(
    ' ',
  );

export const named = (file: File): NamedFile => ({ path: file.name, file });

const pathOf = ({ fullPath }: FileSystemEntry) => fullPath.slice(1);

async function filesUnder(entry: FileSystemEntry): Promise<FileSystemFileEntry[]> {
  if (entry.isFile) return [entry as FileSystemFileEntry];
  if (isHidden(entry.name)) return [];
  const reader = (entry as FileSystemDirectoryEntry).createReader();
  const next = () => new Promise<FileSystemEntry[]>((...settle) => reader.readEntries(...settle));
  const children: FileSystemEntry[] = [];
  for (let some = await next(); some.length > 0; some = await next()) children.push(...some);
  return (await Promise.all(children.map(filesUnder))).flat();
}

/** As on the command line, a file that is given outright is taken, and folders are sifted. */
export async function filesOfDrop({ items }: DataTransfer) {
  // The items can be asked only until the first `await`.
  const given = [...items].map((item) => [item.webkitGetAsEntry(), item.getAsFile()] as const);
  const loose = given.flatMap(([entry, file]) => (file && !entry?.isDirectory ? named(file) : []));
  const folders = given.flatMap(([entry]) => (entry?.isDirectory ? entry : []));
  const found = (await Promise.all(folders.map(filesUnder))).flat();
  const entries = new Map(found.map((entry) => [pathOf(entry), entry]));

  // The loose files count too: a saved page may be dropped beside its folder.
  const outright = new Set(loose.map(({ path }) => path));
  const chosen = chooseFiles([...outright, ...entries.keys()], EXTENSIONS);
  const inFolders = chosen.files
    .flatMap((path) => entries.get(path) ?? [])
    .map(async (entry) => ({
      path: pathOf(entry),
      file: await new Promise<File>((...settle) => entry.file(...settle)),
    }));
  return {
    files: [...loose, ...(await Promise.all(inFolders))],
    skipped: chosen.skipped.filter((path) => !outright.has(path)),
  };
}
