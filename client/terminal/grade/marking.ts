// Building one submission, running it for each number of disks, and judging what it prints.
import { isAbsolute, sep } from 'node:path';
import { count } from '../../../shared/format.ts';
import { LIMITS } from '../../../shared/limits.ts';
import { examine } from '../../../shared/solutions/check.ts';
import type { CheckOptions } from '../../../shared/solutions/options.ts';
import { Pace } from '../../../shared/solutions/pace.ts';
import type { CheckResult } from '../../../shared/solutions/result.ts';
import { UsageError } from '../input.ts';
import { type Command, fillIn } from './command.ts';
import { type Copy, copyOf } from './copy.ts';
import { type Execution, execute, type Limits, type Outcome } from './execute.ts';
import { buildFeedback, type Feedback, runFeedback } from './feedback.ts';
import { codeOf } from './submissions.ts';
import { remove } from './workspace.ts';

export interface Assignment {
  readonly run: Command;
  readonly build?: Command;
  /** From the fewest disks, each with the file that holds its input. */
  readonly cases: readonly { readonly disks: number; readonly input: string }[];
  readonly goal?: number;
  readonly seconds: number;
}

export interface Run extends CheckResult {
  readonly outcome: Outcome;
}

export interface Grade {
  readonly file: string;
  readonly passed: boolean;
  readonly mistake: CheckResult['mistake'];
  /** None if it could not be built or started. */
  readonly runs: readonly Run[];
  readonly problem: string | null;
  readonly feedback: string | null;
}

const MEGABYTE = 1024 * 1024;
/** Enough to draw the board after each. */
const BYTES_A_MOVE = 2048;
const LEAST_BUILD_SECONDS = 60;

/** A program that is the submission's own cannot be started. */
class NotStarted extends Error {}

export function isPass({ outcome, verdict, spareMoves }: Run): boolean {
  return outcome === 'exited' && verdict === 'solved' && spareMoves === 0;
}

/** Throws a `UsageError` if a command would fail for every submission. */
export async function mark(file: string, folder: string, assignment: Assignment, signal: AbortSignal): Promise<Grade> {
  const failed = (feedback: Feedback): Grade => ({ file, passed: false, mistake: null, runs: [], ...feedback });
  let copy: Copy;
  try {
    copy = copyOf(file, folder);
  } catch (error) {
    return failed({ problem: 'not opened', feedback: `It cannot be read (${codeOf(error)}).` });
  }
  try {
    const { build } = assignment;
    const limits = { seconds: Math.max(LEAST_BUILD_SECONDS, assignment.seconds), bytes: MEGABYTE };
    const built = build && (await start(build, copy, limits, signal));
    if (built && built.outcome !== 'exited') return failed(buildFeedback(built, limits));
    return { file, ...(await tryCases(copy, assignment, signal)) };
  } catch (error) {
    if (error instanceof NotStarted) return failed({ problem: 'not started', feedback: error.message });
    throw error;
  } finally {
    remove(folder);
  }
}

/** One after another, since they share the copy and may write in it. */
async function tryCases(copy: Copy, assignment: Assignment, signal: AbortSignal): Promise<Omit<Grade, 'file'>> {
  const { cases, goal, seconds } = assignment;
  const tries = [];
  for (const asked of cases) {
    const { disks } = asked;
    const limits = { seconds, bytes: Math.min(LIMITS.checkedBytes, MEGABYTE + BYTES_A_MOVE * 2 ** disks) };
    const execution = await start(assignment.run, copy, limits, signal, asked);
    const { outcome, stdout, stderr } = execution;
    const result = await judge(stdout, { disks, goal });
    // A missing base case shows only in the report of the crash.
    const { mistake } =
      outcome === 'crashed' && !result.mistake ? await judge(`${stdout}\n${stderr}`, { disks, goal }) : result;
    tries.push({ disks, limits, execution, run: { ...result, disks, mistake, outcome } });
  }
  const runs = tries.map(({ run }) => run);
  const first = tries.find(({ run }) => !isPass(run));
  if (!first) return { passed: true, mistake: null, runs, problem: null, feedback: null };
  const outputs = new Set(tries.map(({ execution }) => execution.stdout.trim()));
  const isFixed =
    tries.length > 1 &&
    outputs.size === 1 &&
    runs.every(({ outcome }) => outcome === 'exited') &&
    runs.some(({ moves }) => moves);
  // One disk is too few to tell mistakes apart, so the smallest failing case may name none.
  const mistake = isFixed ? null : (runs.find((run) => run.mistake)?.mistake ?? null);
  const advice = isFixed
    ? 'It prints the same for every number of disks. It must read that number, which is typed on its standard input.'
    : mistake?.message;
  const subject = `With ${count(first.disks, 'disk')}`;
  return { passed: false, mistake, runs, ...runFeedback(subject, first.execution, first.limits, first.run, advice) };
}

/** Pauses would outlast the check of a short text. In a long one, they let other programs' output be read. */
async function judge(text: string, options: CheckOptions): Promise<CheckResult> {
  return (await examine(text, options, new Pace({ pauses: text.length > MEGABYTE, length: text.length }))).result;
}

async function start(
  command: Command,
  copy: Copy,
  limits: Limits,
  signal: AbortSignal,
  asked?: Assignment['cases'][number],
): Promise<Execution> {
  const words = fillIn(command, copy, asked?.disks);
  try {
    const execution = await execute(words, { folder: copy.folder, input: asked?.input, limits, signal });
    return { ...execution, stderr: execution.stderr.replaceAll(copy.folder + sep, '') };
  } catch (error) {
    const [program = ''] = words;
    const code = codeOf(error);
    const fault = code === 'ENOENT' ? 'was not found' : `cannot be started (${code})`;
    const isOwn = program === copy.entry || (copy.entry === '.' && /[\\/]/.test(program) && !isAbsolute(program));
    if (isOwn) throw new NotStarted(`${program} ${fault}.`);
    throw new UsageError(
      `The program of ${command.flag}, ${program}, ${fault}. Name one on the PATH, one by its full path, or one that --build makes, as ./a.out.`,
    );
  }
}
