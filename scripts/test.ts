import { join } from 'node:path';
import { ensureBuilt } from './build.js';
import { tooNew } from './floor/lint.ts';
import { folderCycles } from './import-cycles.ts';
import { ROOT, runTool, SetupError } from './project.js';
import { BUILT_SUITES, installCommand, provide, SYSTEM_PROGRAMS } from './suites.ts';
import { runTests, selectedFiles } from './vitest.ts';

interface Obstacle {
  readonly suites: readonly string[];
  readonly reason: string;
}

function builds(): boolean {
  try {
    ensureBuilt();
    return true;
  } catch (error) {
    if (error instanceof SetupError) return false;
    throw error;
  }
}

const args = process.argv.slice(2);
const files = selectedFiles(args);
const filesIn = (suites: readonly string[]): string[] =>
  files.filter((file) => suites.some((suite) => file.startsWith(`${suite}/`)));

const missing = provide(SYSTEM_PROGRAMS.filter(({ suites }) => filesIn(suites).length > 0));
const obstacles: Obstacle[] = missing.map((program) => ({
  suites: program.suites,
  reason: `${program.name} is missing. To enable it: ${installCommand(program)}`,
}));

// Every check runs whatever the others find, so that one run shows all that is wrong.
const failedChecks: string[] = [];
if (!runTool('biome', ['check', '--error-on-warnings'])) failedChecks.push('lint and format');
for (const cycle of folderCycles(ROOT)) failedChecks.push(`folders import each other: ${cycle}`);
if (!runTool('tsc', ['-p', 'scripts'])) failedChecks.push('types of the scripts');
if (builds()) {
  failedChecks.push(...tooNew(join(ROOT, 'dist', 'web', 'assets')));
} else {
  failedChecks.push('types and build');
  obstacles.push({ suites: BUILT_SUITES, reason: 'the build failed.' });
}

const skippedFiles = filesIn(obstacles.flatMap(({ suites }) => suites));
const tests =
  skippedFiles.length > 0 && skippedFiles.length === files.length
    ? { passed: 0, failed: 0, skipped: 0 }
    : runTests([...skippedFiles.map((file) => `--exclude=${file}`), ...args]);

for (const { suites, reason } of obstacles) {
  for (const suite of suites) if (filesIn([suite]).length > 0) console.log(`Skipped ${suite}: ${reason}`);
}
const skipped = tests.skipped + skippedFiles.length;
if (skipped > 0 && process.env.CI === 'true') failedChecks.push('with CI=true nothing may be skipped');
for (const check of failedChecks) console.log(`Failed: ${check}.`);

const failed = tests.failed + failedChecks.length;
console.log(`${tests.passed} passed, ${failed} failed, ${skipped} skipped`);
process.exitCode = failed > 0 ? 1 : 0;
