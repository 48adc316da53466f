// Folders import one way, even for types. Biome finds cycles between files, but not between folders.
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join, posix } from 'node:path';

const SOURCES = ['shared', 'server', 'client'];
const RELATIVE_IMPORT = /(?:from |import |import\()'(\.[^']+)'/g;

/** Each is a chain of imports among the entries of one folder, back to the folder that it began with. */
export function folderCycles(root: string): string[] {
  const imports = new Map<string, Set<string>>();
  const folders = new Set<string>();
  for (const file of sourceFiles(root)) {
    for (const [, path = ''] of readFileSync(join(root, file), 'utf8').matchAll(RELATIVE_IMPORT)) {
      const [from, to] = [file.split('/'), posix.join(posix.dirname(file), path).split('/')];
      // The import counts between the two entries of the deepest folder that holds both files.
      const depth = from.findIndex((name, index) => name !== to[index]) + 1;
      const entry = from.slice(0, depth).join('/');
      imports.set(entry, (imports.get(entry) ?? new Set()).add(to.slice(0, depth).join('/')));
      if (depth < from.length) folders.add(entry);
    }
  }
  return [...folders].flatMap((folder) => wayBack(imports, folder)?.join(' → ') ?? []);
}

function sourceFiles(root: string): string[] {
  return SOURCES.filter((folder) => existsSync(join(root, folder))).flatMap((folder) =>
    readdirSync(join(root, folder), { recursive: true, encoding: 'utf8' })
      .filter((name) => /\.tsx?$/.test(name))
      .map((name) => `${folder}/${name.replaceAll('\\', '/')}`),
  );
}

/** The shortest chain from `start` to itself. */
function wayBack(imports: ReadonlyMap<string, ReadonlySet<string>>, start: string): string[] | undefined {
  const chains = new Map([[start, [start]]]);
  for (const [entry, chain] of chains) {
    for (const next of imports.get(entry) ?? []) {
      if (next === start) return [...chain, start];
      if (!chains.has(next)) chains.set(next, [...chain, next]);
    }
  }
  return undefined;
}
