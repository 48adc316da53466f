import { writeFileSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { join } from 'node:path';
import { pMapIterable } from 'p-map';
import { formatRod } from '../../../shared/puzzle/notation.ts';
import { UsageError, wholeNumber } from '../input.ts';
import { print } from '../output.ts';
import { parseCommand } from './command.ts';
import { type Grade, mark, NOT_STARTED, notRunnable } from './marking.ts';
import { Progress } from './progress.ts';
import { CSV_REPORT, JSON_REPORT, tableReport } from './reports.ts';
import { findSubmissions } from './submissions.ts';
import { openWorkspace } from './workspace.ts';

export interface GradeFlags {
  readonly run: string;
  readonly build?: string;
  readonly disks?: string;
  readonly goal?: string;
  readonly timeout?: string;
  readonly whole?: boolean;
  readonly json?: boolean;
  readonly csv?: boolean;
}

const MOST_DISKS = 20;
const MOST_SECONDS = 3600;

export async function grade(paths: readonly string[], flags: GradeFlags): Promise<void> {
  const disks = diskCounts(flags.disks ?? '1,2,3,5');
  const asked = {
    run: parseCommand('--run', flags.run),
    build: flags.build === undefined ? undefined : parseCommand('--build', flags.build),
    goal: flags.goal === undefined ? undefined : goalRod(flags.goal),
    seconds: timeLimit(flags.timeout ?? '10'),
  };
  const files = findSubmissions(paths, flags.whole === true);
  const report = flags.json ? JSON_REPORT : flags.csv ? CSV_REPORT : tableReport(files, disks);
  const progress = new Progress(files.length);
  const { folder, signal, stop } = openWorkspace();
  const cases = disks.map((number) => ({ disks: number, input: join(folder, `${number}.txt`) }));
  for (const { disks: number, input } of cases) writeFileSync(input, `${number}\n`);

  // Until all are known to pass, in case the reader of the output leaves early.
  process.exitCode = 1;
  const marked = pMapIterable(
    files,
    (file, index) =>
      mark(file, join(folder, String(index)), { ...asked, cases }, signal).finally(() => progress.advance()),
    // More at once than there are cores would count the wait for one against a program's time.
    { concurrency: Math.max(2, availableParallelism()), backpressure: Number.POSITIVE_INFINITY },
  );
  const grades: Grade[] = [];
  let [unprinted, hasRun] = [report.opening, false];
  try {
    progress.show();
    for await (const next of marked) {
      grades.push(next);
      unprinted += report.row(next);
      // Until one has run, the command may be what is wrong.
      hasRun ||= next.runs.length > 0;
      if (!hasRun) continue;
      progress.hide();
      await print(unprinted);
      unprinted = '';
      progress.show();
    }
  } finally {
    progress.hide();
    stop();
  }
  const unstarted = grades.find(({ problem }) => problem === NOT_STARTED)?.feedback;
  if (unstarted && !hasRun) throw notRunnable(unstarted);
  await print(unprinted + report.closing(grades));
  if (grades.every(({ passed }) => passed)) process.exitCode = 0;
}

function diskCounts(typed: string): number[] {
  const numbers = typed.trim().split(/[\s,]+/);
  const counts = numbers.map((number) => Number(wholeNumber(number, 'Each of --disks, as in 1,2,3,5,', 1, MOST_DISKS)));
  return [...new Set(counts)].sort((a, b) => a - b);
}

function goalRod(typed: string): number {
  const rod = [1, 2].find((candidate) => formatRod(candidate) === typed.trim().toUpperCase());
  if (rod) return rod;
  throw new UsageError('The goal must be B or C: the second rod or the third, whatever the program calls them.');
}

function timeLimit(typed: string): number {
  const seconds = Number(typed);
  if (seconds > 0 && seconds <= MOST_SECONDS) return seconds;
  throw new UsageError(`The timeout must be a number of seconds above 0, and at most ${MOST_SECONDS}.`);
}
