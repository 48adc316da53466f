// The files in a drop, with those in its folders.

/** Call it during the drop, after which the browser empties the transfer. */
export async function filesIn({ items }: DataTransfer): Promise<File[]> {
  const found = [...items].map((item, _, all) => {
    const [entry, file] = [item.webkitGetAsEntry(), item.getAsFile()];
    if (entry && isFolder(entry)) return all.length === 1 ? filesOfOnly(entry) : filesUnder(entry, `${entry.name}/`);
    return file ? [file] : [];
  });
  return (await Promise.all(found)).flat();
}

/** A class's folder is left out of the names. One student's stays in, or their out.txt would replace another's. */
async function filesOfOnly(folder: FileSystemDirectoryEntry): Promise<File[]> {
  const files = await filesUnder(folder, '');
  return files.length > 1 ? files : filesUnder(folder, `${folder.name}/`);
}

// Not instanceof: Chromium does not expose these classes.
const isFolder = (entry: FileSystemEntry): entry is FileSystemDirectoryEntry => entry.isDirectory;
const isFile = (entry: FileSystemEntry): entry is FileSystemFileEntry => entry.isFile;

/** Each is named by its path, since every student's folder may hold an output.txt. */
async function filesUnder(folder: FileSystemDirectoryEntry, path: string): Promise<File[]> {
  const reader = folder.createReader();
  const entries: FileSystemEntry[] = [];
  // A folder is read in batches, until one is empty.
  for (;;) {
    const batch = await new Promise<FileSystemEntry[]>((resolve, reject) => reader.readEntries(resolve, reject));
    if (batch.length === 0) break;
    entries.push(...batch.filter(({ name }) => !name.startsWith('.') && name !== '__MACOSX'));
  }
  const found = entries.map((entry) =>
    isFolder(entry) ? filesUnder(entry, `${path}${entry.name}/`) : isFile(entry) ? fileOf(entry, path) : [],
  );
  return (await Promise.all(found)).flat();
}

async function fileOf(entry: FileSystemFileEntry, path: string): Promise<File[]> {
  const file = await new Promise<File>((resolve, reject) => entry.file(resolve, reject));
  return [new File([file], path + entry.name)];
}
