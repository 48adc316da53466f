import { accessSync, constants, existsSync, readdirSync, statSync } from 'node:fs';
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

const DEBIAN_POSTGRES = '/usr/lib/postgresql';

/** Debian keeps the server's programs off PATH, in a folder for each version. */
export function findPostgres(program: string): string | undefined {
  const versions = existsSync(DEBIAN_POSTGRES)
    ? readdirSync(DEBIAN_POSTGRES).sort((a, b) => Number(b) - Number(a))
    : [];
  return findProgram(...versions.map((version) => `${DEBIAN_POSTGRES}/${version}/bin/${program}`), program);
}

export function findNginx(): string | undefined {
  return findProgram('nginx', '/usr/sbin/nginx');
}
