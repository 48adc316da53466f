import { existsSync, mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, relative, sep } from 'node:path';
import type { JsonTestResults } from 'vitest/node';
import { ROOT, runTool } from './project.js';

export interface Tally {
  readonly passed: number;
  readonly failed: number;
  readonly skipped: number;
}

/** Runs vitest with arguments that make it write JSON to a given file. A run that ends early writes none. */
function runForJson<Report>(args: (file: string) => string[]): { ok: boolean; report?: Report } {
  const folder = mkdtempSync(join(tmpdir(), 'hanoi-vitest-'));
  const file = join(folder, 'report.json');
  try {
    const ok = runTool('vitest', args(file));
    return { ok, report: existsSync(file) ? JSON.parse(readFileSync(file, 'utf8')) : undefined };
  } finally {
    rmSync(folder, { recursive: true });
  }
}

/** The test files that these arguments select, named from the root with forward slashes. */
export function selectedFiles(args: readonly string[]): string[] {
  const { report = [] } = runForJson<{ file: string }[]>((file) => ['list', '--filesOnly', `--json=${file}`, ...args]);
  return report.map(({ file }) => relative(ROOT, file).replaceAll(sep, '/'));
}

export function runTests(args: readonly string[]): Tally {
  const forPeople = args.some((arg) => arg.startsWith('--reporter')) ? [] : ['--reporter=default'];
  const { ok, report } = runForJson<JsonTestResults>((file) => [
    'run',
    ...forPeople,
    '--reporter=json',
    `--outputFile.json=${file}`,
    ...args,
  ]);
  // A file that cannot load, a broken hook and a stray rejection each fail the run without failing a test.
  const brokenFiles = report?.testResults.filter(
    ({ status, assertionResults }) => status === 'failed' && assertionResults.every((test) => test.status !== 'failed'),
  );
  return {
    passed: report?.numPassedTests ?? 0,
    failed: Math.max((report?.numFailedTests ?? 0) + (brokenFiles?.length ?? 0), ok ? 0 : 1),
    skipped: report ? report.numPendingTests + report.numTodoTests : 0,
  };
}
