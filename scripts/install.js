import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT, SetupError } from './project.js';

/** @typedef {'runtime' | 'all'} Scope */

/**
 * Compares what is there with the lockfile and keeps no stamp, so an install by hand counts as much as ours.
 * @param {Scope} scope
 * @returns {boolean}
 */
export function hasPackages(scope) {
  /** @type {{ packages: Record<string, { version?: string, dev?: boolean, optional?: boolean }> }} */
  const { packages } = JSON.parse(readFileSync(join(ROOT, 'package-lock.json'), 'utf8'));
  return Object.entries(packages).every(([folder, { version, dev, optional }]) => {
    if (folder === '' || (dev && scope === 'runtime')) return true;
    const manifest = join(ROOT, folder, 'package.json');
    return existsSync(manifest) ? JSON.parse(readFileSync(manifest, 'utf8')).version === version : optional;
  });
}

/**
 * False after a change of Node's ABI, or an install that was cut short. It asks another process, because a
 * foreign binary can crash the one that loads it, and Windows cannot replace a loaded one.
 * @returns {boolean}
 */
function sqliteLoads() {
  const probe = "new (require('better-sqlite3'))(':memory:')";
  return spawnSync(process.execPath, ['--eval', probe], { cwd: ROOT, stdio: 'ignore' }).status === 0;
}

/**
 * @param {Scope} scope
 * @returns {void}
 */
export function ensureInstalled(scope) {
  if (hasPackages(scope) && sqliteLoads()) return;
  console.error('Installing packages. Where SQLite has to be compiled, this takes a few minutes.');
  if (process.versions.node.startsWith('20.')) {
    console.error(
      'Node 20 has to compile it, with Python and a C++ compiler. A newer Node needs neither: https://nodejs.org',
    );
  }
  // On Windows npm is a batch file, which only a shell can start.
  const { status } = spawnSync('npm ci --include=dev', { cwd: ROOT, shell: true, stdio: ['ignore', 2, 2] });
  if (status !== 0) throw new SetupError('The install failed, for the reason that npm gives above.');
  if (!sqliteLoads()) {
    throw new SetupError(
      'SQLite was installed without its binary. Run: npm rebuild better-sqlite3 --ignore-scripts=false',
    );
  }
}
