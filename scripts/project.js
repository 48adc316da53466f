import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';

/** @import { SpawnSyncOptions } from 'node:child_process' */

export const ROOT = join(import.meta.dirname, '..');

/** A fault that its message explains, so that no stack trace is needed. */
export class SetupError extends Error {}

const PACKAGE_OF = { biome: '@biomejs/biome', tsc: 'typescript', tsx: 'tsx', vite: 'vite', vitest: 'vitest' };

/** @typedef {keyof typeof PACKAGE_OF} Tool */

/**
 * A tool's own script, for Node to run. The shims in node_modules/.bin would need a shell on Windows.
 * @param {Tool} tool
 * @returns {string}
 */
export function toolPath(tool) {
  const folder = join(ROOT, 'node_modules', PACKAGE_OF[tool]);
  /** @type {{ bin: string | Record<Tool, string> }} */
  const { bin } = JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'));
  return join(folder, typeof bin === 'string' ? bin : bin[tool]);
}

/**
 * @param {Tool} tool
 * @param {readonly string[]} args
 * @param {SpawnSyncOptions} [options]
 * @returns {boolean} whether it succeeded
 */
export function runTool(tool, args, options) {
  return (
    spawnSync(process.execPath, [toolPath(tool), ...args], { cwd: ROOT, stdio: 'inherit', ...options }).status === 0
  );
}
