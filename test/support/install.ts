import { execFile } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { promisify } from 'node:util';
import { ROOT } from './processes.ts';

/** As in a newcomer's shell, with nothing left over from the `npm test` that we run under. */
export const OWN_SHELL = Object.fromEntries(
  Object.entries(process.env).filter(
    ([name]) => !/^(npm_(?!config_)|npm_config_local_prefix|NODE_ENV|DATABASE_URL)/.test(name),
  ),
);

export async function runIn(cwd: string, program: string, ...args: string[]) {
  return (await promisify(execFile)(program, args, { cwd, env: OWN_SHELL })).stdout;
}

/** Leaves the tarball in the folder. */
export async function pack(folder: string): Promise<{ filename: string; files: { path: string }[] }> {
  const packed = await runIn(ROOT, 'npm', 'pack', '--json', '--pack-destination', folder);
  return Object.values(JSON.parse(packed))[0];
}

async function install(folder: string, source: string, dependencies = {}, ...flags: string[]) {
  const manifest = { private: true, type: 'module', dependencies, allowScripts: { 'better-sqlite3': true } };
  writeFileSync(join(folder, 'package.json'), JSON.stringify(manifest));
  await runIn(folder, 'npm', 'install', '--no-audit', '--no-fund', ...flags, source);
}

/** Each installs the package in an empty folder. */
export const INSTALLS: Record<string, (folder: string) => Promise<void>> = process.env.HANOI_FULL_INSTALL
  ? {
      'the tarball': async (folder) => install(folder, `./${(await pack(folder)).filename}`),
      'a git URL': (folder) => install(folder, `git+${pathToFileURL(ROOT)}`, {}, '--allow-git=all'),
    }
  : {
      // Only what the package declares is lent to it, so it can no more reach a development package than a user's can.
      async 'the tarball, with the dependencies of this checkout'(folder) {
        const names = Object.keys(JSON.parse(readFileSync(join(ROOT, 'package.json'), 'utf8')).dependencies);
        const lent = Object.fromEntries(names.map((name) => [name, `file:${join(ROOT, 'node_modules', name)}`]));
        await install(folder, `./${(await pack(folder)).filename}`, lent, '--offline', '--ignore-scripts');
      },
    };
