import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, rmSync, utimesSync } from 'node:fs';
import { delimiter } from 'node:path';
import { afterEach, beforeEach, describe, expect, test } from 'vitest';
import { Project } from './project.ts';

// npm, the compiler and the bundler are stand-ins that note their calls: a real install takes minutes.
const tool = (name, body) => `#!/usr/bin/env node
const fs = require('node:fs');
fs.appendFileSync('calls', '${name} ');
${body}`;

const NPM = tool(
  'npm',
  `if (process.argv.slice(2).join(' ') !== 'ci --include=dev' || process.env.OFFLINE) process.exit(1);
  fs.rmSync('node_modules', { recursive: true, force: true });
  fs.cpSync('registry', 'node_modules', { recursive: true });`,
);
const TSC = tool(
  'tsc',
  `if (fs.existsSync('server/broken.ts')) process.exit(1);
  fs.mkdirSync('dist/server', { recursive: true });
  for (const file of fs.readdirSync('server')) fs.copyFileSync('server/' + file, 'dist/server/' + file.replace('.ts', '.js'));`,
);
const VITE = tool('vite', `fs.writeFileSync('dist/mode', process.env.NODE_ENV);`);

const lockfile = (sqlite) => ({
  packages: {
    '': {},
    'node_modules/better-sqlite3': { version: sqlite },
    'node_modules/typescript': { version: '1', dev: true },
    'node_modules/vite': { version: '1', dev: true },
    'node_modules/for-another-system': { version: '1', optional: true },
  },
});

let project: Project;
beforeEach(() => {
  project = new Project();
  project.copy('scripts', 'package.json');
  project.write({
    'package-lock.json': lockfile('1'),
    'server/main.ts': `console.log('serving', ...process.argv.slice(2));`,
    'bin/package.json': {},
    'bin/npm': NPM,
    'bin/npm.cmd': '@node "%~dp0npm" %*',
    'registry/better-sqlite3/package.json': { version: '1' },
    'registry/better-sqlite3/index.js': 'module.exports = class {};',
    'registry/typescript/package.json': { version: '1', bin: { tsc: 'tsc.js' } },
    'registry/typescript/tsc.js': TSC,
    'registry/vite/package.json': { version: '1', bin: 'vite.js' },
    'registry/vite/vite.js': VITE,
  });
});
afterEach(() => project.remove());

function run(args, env = {}) {
  project.write({ calls: '' });
  const PATH = project.path('bin') + delimiter + process.env.PATH;
  const result = project.node(['scripts/run.js', ...args], { PATH, ...env });
  return { ...result, calls: project.read('calls').trim(), lastError: result.stderr.trim().split('\n').at(-1) };
}

test('a fresh clone installs, builds for production and serves with the flags given', () => {
  expect(run(['start', '--port', '0'])).toMatchObject({
    status: 0,
    calls: 'npm tsc vite',
    stdout: 'serving --port 0\n',
  });
  expect(project.read('dist/mode')).toBe('production');
});

test('a failed install ends with one line', () => {
  const { status, calls, lastError } = run(['start'], { OFFLINE: '1' });
  expect([status, calls, lastError]).toEqual([1, 'npm', 'The install failed, for the reason that npm gives above.']);
});

test('an install that leaves SQLite without its binary names the cure', () => {
  project.write({ 'registry/better-sqlite3/index.js': 'throw new Error();' });
  expect(run(['start'])).toMatchObject({ status: 1, lastError: expect.stringContaining('npm rebuild better-sqlite3') });
});

test('prepare never installs, and will not pack what is not built', () => {
  expect(run(['prepare'], { npm_command: 'ci' })).toMatchObject({ status: 0, calls: '' });
  expect(run(['prepare'], { npm_command: 'pack' })).toMatchObject({ status: 1, calls: '' });
});

test('an install by hand is not repeated, nor is its build', () => {
  project.node(['bin/npm', 'ci', '--include=dev']);
  expect(run(['prepare'])).toMatchObject({ calls: 'tsc vite', stdout: '' });
  expect(run(['start'])).toMatchObject({ status: 0, calls: '' });
});

test.each(['18.20.4', '20.18.3', '21.7.3', '22.11.0'])('Node %s is turned away in one line', (version) => {
  project.write({ 'old.cjs': `Object.defineProperty(process.versions, 'node', { value: '${version}' });` });
  const { status, stderr, calls } = run(['start'], { NODE_OPTIONS: '--require ./old.cjs' });
  expect([status, calls]).toEqual([1, '']);
  expect(stderr).toMatch(/^Hanoi Live needs Node 20\.19\+ or 22\.12\+.*\n$/);
});

describe('once set up', () => {
  beforeEach(() => void run(['build']));

  test('nothing is done again, even if files were touched', () => {
    utimesSync(project.path('server/main.ts'), 1, 1);
    project.write({ 'server/.main.ts.swp': '' });
    expect(run(['start'])).toMatchObject({ status: 0, calls: '', stderr: '' });
  });

  test('an edit is built', () => {
    project.write({ 'server/main.ts': `console.log('edited');` });
    expect(run(['start'])).toMatchObject({ calls: 'tsc vite', stdout: 'edited\n' });
  });

  test('damaged output is built again', () => {
    rmSync(project.path('dist/server/main.js'));
    expect(run(['start'])).toMatchObject({ calls: 'tsc vite', stdout: 'serving\n' });
  });

  test('the output of a deleted source goes with it', () => {
    project.write({ 'server/extra.ts': '' });
    run(['build']);
    expect(existsSync(project.path('dist/server/extra.js'))).toBe(true);
    rmSync(project.path('server/extra.ts'));
    run(['build']);
    expect(existsSync(project.path('dist/server/extra.js'))).toBe(false);
  });

  test('a failed build serves nothing, and is tried again', () => {
    project.write({ 'server/broken.ts': '' });
    for (const _attempt of [1, 2]) expect(run(['start'])).toMatchObject({ status: 1, calls: 'tsc', stdout: '' });
  });

  test('a changed lockfile is installed', () => {
    project.write({ 'package-lock.json': lockfile('2'), 'registry/better-sqlite3/package.json': { version: '2' } });
    expect(run(['start'])).toMatchObject({ status: 0, calls: 'npm tsc vite' });
  });

  test('a binary for another Node is replaced', () => {
    project.write({ 'node_modules/better-sqlite3/index.js': `throw new Error('NODE_MODULE_VERSION');` });
    expect(run(['start'])).toMatchObject({ status: 0, calls: 'npm' });
  });

  test('pruned development packages come back only when there is something to build', () => {
    rmSync(project.path('node_modules/typescript'), { recursive: true });
    expect(run(['start'])).toMatchObject({ status: 0, calls: '' });
    project.write({ 'server/extra.ts': '' });
    expect(run(['start'])).toMatchObject({ status: 0, calls: 'npm tsc vite' });
  });

  test.skipIf(process.platform === 'win32')('a signal sent to npm alone reaches the server', async () => {
    project.write({
      'server/main.ts': `process.on('SIGTERM', () => { console.log('stopped'); process.exit(); });
        setTimeout(() => {}, 30_000);
        console.log('serving');`,
    });
    const npm = spawn('npm', ['start', '--silent'], { cwd: project.root, stdio: ['ignore', 'pipe', 'ignore'] });
    let output = '';
    npm.stdout.on('data', (chunk) => {
      output += chunk;
    });
    await once(npm.stdout, 'data');
    npm.kill('SIGTERM');
    await once(npm, 'close');
    expect(output).toBe('serving\nstopped\n');
  });
});
