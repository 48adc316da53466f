import { readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { UsageError } from '../input.ts';

const BY_NAME = new Intl.Collator('en', { numeric: true });
const LITTER = /^(\..*|__MACOSX|__pycache__|Thumbs\.db|desktop\.ini)$/s;

/** What a person put in a folder, without what their system did. */
export function entriesOf(folder: string): string[] {
  return readdirSync(folder)
    .filter((name) => !LITTER.test(name))
    .sort(BY_NAME.compare);
}

/** A folder holds a submission in each of its files and folders, unless it is to be taken whole. */
export function findSubmissions(paths: readonly string[], isWhole: boolean): string[] {
  const found = paths.flatMap((path) => {
    try {
      return statSync(path).isDirectory() && !isWhole ? entriesOf(path).map((name) => join(path, name)) : [path];
    } catch (error) {
      const code = codeOf(error);
      throw new UsageError(code === 'ENOENT' ? `There is no ${path}.` : `${path} cannot be read (${code}).`);
    }
  });
  if (found.length === 0) throw new UsageError(`There is nothing to grade in ${paths.join(', ')}.`);
  return [...new Set(found)];
}

/** Of a system's error. Any other is thrown again. */
export function codeOf(error: unknown): string {
  if (error instanceof Error && 'code' in error) return String(error.code);
  throw error;
}
