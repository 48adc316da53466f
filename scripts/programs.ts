import { accessSync, constants, statSync } from 'node:fs';
import { delimiter, resolve } from 'node:path';

function isExecutable(path: string): boolean {
  try {
    accessSync(path, constants.X_OK);
    return statSync(path).isFile();
  } catch {
    return false;
  }
}

/** The full path of the first of these programs that exists. Each is a path, or a name to look for on PATH. */
export function findProgram(...programs: string[]): string | undefined {
  const folders = (process.env.PATH ?? '').split(delimiter).filter(Boolean);
  return programs
    .flatMap((program) => (/[\\/]/.test(program) ? [resolve(program)] : folders.map((dir) => resolve(dir, program))))
    .flatMap((path) => (process.platform === 'win32' ? [path, `${path}.exe`] : [path]))
    .find(isExecutable);
}
