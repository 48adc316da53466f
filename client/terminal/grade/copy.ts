// A submission is built and run in a copy, so that what was handed in stays as it was.
import { chmodSync, copyFileSync, lstatSync, mkdirSync, statSync } from 'node:fs';
import { basename, join } from 'node:path';
import { outlineOf } from './java.ts';
import { entriesOf } from './submissions.ts';

export interface Copy {
  readonly folder: string;
  /** What `{file}` stands for: `./hanoi.py`, or `.` for a folder. */
  readonly entry: string;
  /** Each begins with `./`, so that none is taken for a flag. */
  readonly files: readonly string[];
}

export function copyOf(submission: string, folder: string): Copy {
  if (!statSync(submission).isFile()) return { folder, entry: '.', files: copyFolder(submission, folder, '.') };
  const entry = `./${plainName(submission)}`;
  mkdirSync(folder);
  copyFile(submission, join(folder, entry));
  return { folder, entry, files: [entry] };
}

/** A name that means nothing to a shell, a makefile or a compiler, should the command pass it on to one. */
function plainName(path: string): string {
  const publicClass = /\.java$/i.test(path) && outlineOf(path).publicClass;
  return publicClass ? `${publicClass}.java` : basename(path).replace(/^-|[^\w.-]/g, '_');
}

function copyFolder(from: string, to: string, shown: string): string[] {
  const names = entriesOf(from);
  mkdirSync(to);
  return names.flatMap((name) => {
    const source = join(from, name);
    // A link to a folder is not followed, since it may lead in a circle.
    if (lstatSync(source).isDirectory()) return copyFolder(source, join(to, name), `${shown}/${name}`);
    if (!statSync(source, { throwIfNoEntry: false })?.isFile()) return [];
    copyFile(source, join(to, name));
    return [`${shown}/${name}`];
  });
}

function copyFile(from: string, to: string): void {
  copyFileSync(from, to);
  // A download has lost its scripts' right to run.
  chmodSync(to, 0o700);
}
