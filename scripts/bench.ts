import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { ensureBuilt } from './build.js';
import { ROOT, SetupError } from './project.js';

const SUITES = ['engine', 'checker', 'matches', 'server', 'scale', 'hall', 'cluster', 'browser'];
const NEED_PEERS = ['server', 'scale', 'hall'];
const PEERS = join(ROOT, 'test/bench/peers');

const args = process.argv.slice(2);
const named = SUITES.filter((suite) => args.includes(suite));
if (named.length === 0 && args.some((arg) => !arg.startsWith('--')))
  throw new SetupError(`Name any of these: ${SUITES.join(', ')}.`);
const suites = named.length > 0 ? named : SUITES;
const json = args.includes('--json');

ensureBuilt();
if (suites.some((suite) => NEED_PEERS.includes(suite)) && !existsSync(join(PEERS, 'node_modules'))) {
  const { status } = spawnSync('npm ci', { cwd: PEERS, shell: true, stdio: ['ignore', 2, 2] });
  if (status !== 0) throw new SetupError("The peers' install failed, for the reason that npm gives above.");
}

const results: Record<string, unknown> = {};
for (const suite of suites) {
  console.error(`Measuring: ${suite}`);
  const { status, stdout } = spawnSync(
    process.execPath,
    ['--import', 'tsx', `test/bench/${suite}.ts`, ...args.filter((arg) => !SUITES.includes(arg))],
    {
      cwd: ROOT,
      encoding: 'utf8',
      stdio: ['ignore', json ? 'pipe' : 'inherit', 'inherit'],
    },
  );
  if (json) results[suite] = stdout ? JSON.parse(stdout) : null;
  if (status !== 0) process.exitCode = 1;
}
if (json) console.log(JSON.stringify(results, null, 2));
