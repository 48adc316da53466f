import { existsSync } from 'node:fs';
import { delimiter } from 'node:path';
import { afterEach, beforeEach, expect, test } from 'vitest';
import { Project } from './project.ts';

const suite = (body) => `import { test } from 'vitest';\n${body}`;
const PASSING = suite(`test('passes', () => {});`);

// vitest is real. The other tools pass unless FAIL names them, and apt-get only pretends.
const standIn = (folder, tool) => ({
  [`node_modules/${folder}/package.json`]: { bin: 'tool.js' },
  [`node_modules/${folder}/tool.js`]: `require('node:fs').mkdirSync('dist', { recursive: true });
    process.exitCode = process.env.FAIL === '${tool} ' + process.argv[2] ? 1 : 0;`,
});
const APT_GET = `#!/bin/sh
echo "$*" >> apt-calls
if [ "$2" = install ] && [ -z "$OFFLINE" ]; then /bin/cp bin/apt-get bin/chromium; fi`;

let project: Project;
beforeEach(() => {
  project = new Project();
  project.copy('scripts', 'package.json', 'vitest.config.ts', 'test/support/global-setup.ts');
  project.borrow('vitest', 'tsx', 'better-sqlite3');
  project.write({
    ...standIn('@biomejs/biome', 'biome'),
    ...standIn('typescript', 'tsc'),
    ...standIn('vite', 'vite'),
    'package-lock.json': { packages: {} },
    'bin/apt-get': APT_GET,
    'test/plain.test.ts': PASSING,
    'test/e2e/browser.test.ts': PASSING,
    // These need the real vite, and have tests of their own.
    'scripts/languages.ts': `export const languages = () => ({ name: 'languages' });`,
    'scripts/floor/lint.ts': 'export const tooNew = () => [];',
    // As on a machine without Chromium, wherever this one keeps it.
    'scripts/chromium.ts': `import { findProgram } from './programs.ts';
      export const findChromium = () => findProgram('./bin/chromium');`,
  });
});
afterEach(() => project.remove());

function npmTest(args, env = {}) {
  const PATH = project.path('bin') + delimiter + process.env.PATH;
  const { status, stdout } = project.node(['scripts/run.js', 'test', ...args], { PATH, CI: '', OFFLINE: '1', ...env });
  return { status, stdout, last: stdout.trim().split('\n').at(-1) };
}

test('a suite that lacks its program is named, with the command that enables it', () => {
  const { status, stdout, last } = npmTest([]);
  expect([status, last]).toEqual([0, '1 passed, 0 failed, 1 skipped']);
  expect(stdout).toMatch(/^Skipped test\/e2e: Chromium is missing\. To enable it: .*install .*chrom/im);
  expect(stdout).toMatch(/Tests +1 passed \(1\)/);
});

test('only root on Debian installs a missing program', () => {
  const mayInstall = process.getuid?.() === 0 && existsSync('/etc/debian_version');
  const { status, last } = npmTest([], { OFFLINE: '', CI: 'true' });
  expect([status, last]).toEqual(
    mayInstall ? [0, '2 passed, 0 failed, 0 skipped'] : [1, '1 passed, 1 failed, 1 skipped'],
  );
  expect(existsSync(project.path('apt-calls')) && project.read('apt-calls')).toBe(
    mayInstall &&
      '-qq update\n-qq install --yes --no-install-recommends chromium-headless-shell fonts-liberation fonts-noto-color-emoji\n',
  );
});

test('arguments go to vitest, and unselected suites need nothing', () => {
  expect(npmTest(['plain'], { CI: 'true' })).toMatchObject({ status: 0, last: '1 passed, 0 failed, 0 skipped' });
  expect(existsSync(project.path('apt-calls'))).toBe(false);
});

test('in CI, a skip of any kind fails', () => {
  expect(npmTest(['e2e'], { CI: 'true' })).toMatchObject({ status: 1, last: '0 passed, 1 failed, 1 skipped' });
  project.write({
    'test/later.test.ts': suite(`test.skip('a', () => {}); test.todo('b'); test('c', (t) => t.skip());`),
  });
  expect(npmTest(['later'], { CI: 'true' })).toMatchObject({ status: 1, last: '0 passed, 1 failed, 3 skipped' });
});

test('failed tests, files that cannot load and failed checks all count', () => {
  project.write({
    'test/fails.test.ts': suite(`test('fails', () => { throw new Error(); });`),
    'test/broken.test.ts': `import './absent.ts';`,
  });
  expect(npmTest([], { FAIL: 'biome check' })).toMatchObject({ status: 1, last: '1 passed, 3 failed, 1 skipped' });
});

test('selecting nothing is a failure', () => {
  expect(npmTest(['misspelt'])).toMatchObject({ status: 1, last: '0 passed, 1 failed, 0 skipped' });
});

test('a broken build stops only the suites that use it', () => {
  project.write({ 'bin/chromium': '' });
  const env = { FAIL: 'tsc -b' };
  expect(npmTest([], env)).toMatchObject({ status: 1, last: '1 passed, 1 failed, 1 skipped' });
  const vitest = (filter) => project.node(['node_modules/vitest/vitest.mjs', 'run', filter], env);
  expect(vitest('plain').status).toBe(0);
  expect(vitest('e2e')).toMatchObject({ status: 1, stderr: expect.stringContaining('The build failed') });
});
