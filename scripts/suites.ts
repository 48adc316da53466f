import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { findChromium } from './chromium.ts';
import { findNginx, findPostgres, findProgram } from './programs.ts';
import { findWebKit } from './webkit.ts';

/** The suites that run what is in dist. */
export const BUILT_SUITES: readonly string[] = [
  'test/e2e',
  'test/e2e-terminal',
  'test/webkit',
  'test/grading',
  'test/process',
  'test/cluster',
];

export interface SystemProgram {
  readonly name: string;
  readonly suites: readonly string[];
  readonly find: () => string | undefined;
  /** What follows each system's install command. */
  readonly packages: { readonly linux: string; readonly darwin?: string; readonly win32?: string };
}

export const SYSTEM_PROGRAMS: readonly SystemProgram[] = [
  {
    name: 'Chromium',
    suites: ['test/e2e'],
    find: findChromium,
    // Tests of whether words fit depend on the fonts, and these are the ones that Debian's browser usually has.
    packages: {
      linux: 'chromium-headless-shell fonts-liberation fonts-noto-color-emoji',
      darwin: '--cask google-chrome',
      win32: 'Google.Chrome',
    },
  },
  {
    name: 'WebKit',
    suites: ['test/webkit'],
    find: findWebKit,
    packages: { linux: 'webkit2gtk-driver xvfb xauth dbus-x11' },
  },
  {
    name: 'tmux',
    suites: ['test/e2e-terminal'],
    find: () => findProgram('tmux'),
    packages: { linux: 'tmux', darwin: 'tmux' },
  },
  {
    name: 'Java',
    suites: ['test/grading'],
    find: () => findProgram('javac'),
    packages: { linux: 'default-jdk-headless', darwin: '--cask temurin' },
  },
  {
    name: 'Python',
    suites: ['test/grading'],
    find: () => findProgram('python3'),
    packages: { linux: 'python3', darwin: 'python' },
  },
  {
    name: 'A C compiler',
    suites: ['test/grading'],
    find: () => findProgram('cc'),
    packages: { linux: 'build-essential', darwin: 'gcc' },
  },
  {
    name: 'PostgreSQL',
    suites: ['test/cluster'],
    find: () => findPostgres('initdb'),
    packages: { linux: 'postgresql', darwin: 'postgresql' },
  },
  {
    name: 'nginx',
    suites: ['test/cluster'],
    find: findNginx,
    packages: { linux: 'nginx', darwin: 'nginx' },
  },
];

export function installCommand({ packages }: SystemProgram): string {
  if (process.platform === 'darwin') return packages.darwin ? `brew install ${packages.darwin}` : 'use Linux';
  if (process.platform === 'win32' && packages.win32) return `winget install ${packages.win32}`;
  return `sudo apt-get install ${packages.linux}${process.platform === 'win32' ? ' (in WSL)' : ''}`;
}

/** Installs the missing programs if we are root on Debian, and returns those that are still missing. */
export function provide(programs: readonly SystemProgram[]): SystemProgram[] {
  const missing = programs.filter(({ find }) => !find());
  if (missing.length === 0 || process.getuid?.() !== 0 || !existsSync('/etc/debian_version')) return missing;
  const packages = missing.flatMap((program) => program.packages.linux.split(' '));
  console.log(`Installing ${packages.join(', ')}.`);
  for (const args of [['update'], ['install', '--yes', '--no-install-recommends', ...packages]]) {
    spawnSync('apt-get', ['-qq', ...args], {
      stdio: ['ignore', 'ignore', 'inherit'],
      env: { ...process.env, DEBIAN_FRONTEND: 'noninteractive' },
    });
  }
  return missing.filter(({ find }) => !find());
}
