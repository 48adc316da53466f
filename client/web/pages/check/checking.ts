import { type CheckOptions, parseOptions, type TypedOptions } from '../../../../shared/solutions/options.ts';
import { type CheckResult, resultOf } from '../../../../shared/solutions/result.ts';
import type { Answer, Job } from './worker.ts';

/** A file, or pasted text. A new object whenever it has to be checked again. */
export interface Submission {
  readonly id: number;
  readonly name: string;
  readonly file: Blob;
  /** These outrank those of the whole class. */
  readonly options: TypedOptions;
}

const FAILED = resultOf('unreadable', {
  message: 'The checker did not run. Check your connection, then reload the page.',
});

let lastId = 0;

export function submissionOf(name: string, file: Blob): Submission {
  return { id: ++lastId, name, file, options: {} };
}

/** The options, or what is wrong with them. */
export function tryOptions(typed: TypedOptions): CheckOptions | string {
  try {
    return parseOptions(typed);
  } catch (error) {
    if (error instanceof RangeError) return error.message;
    throw error;
  }
}

/** Answers for each submission in turn. Returns the function that stops it. */
export function startChecking(
  submissions: readonly Submission[],
  common: TypedOptions,
  isReplayed: boolean,
  onAnswer: (submission: Submission, examination: Answer['examination']) => void,
): () => void {
  const waiting = new Map(submissions.map((submission) => [submission.id, submission]));
  const worker = new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' });
  const answer = ({ id, examination }: Answer): void => {
    const submission = waiting.get(id);
    waiting.delete(id);
    if (waiting.size === 0) worker.terminate();
    if (submission) onAnswer(submission, examination);
  };
  const refuse = (id: number, result: CheckResult): void => answer({ id, examination: { result } });
  worker.addEventListener('message', ({ data }: MessageEvent<Answer>) => answer(data));
  worker.addEventListener('error', () => {
    for (const id of waiting.keys()) refuse(id, FAILED);
  });

  const jobs: Job[] = [];
  for (const { id, file, options: own } of submissions) {
    const options = tryOptions({ ...common, ...own });
    if (typeof options === 'string') refuse(id, resultOf('unreadable', { message: options }));
    else jobs.push({ id, file, options, isReplayed });
  }
  // The small ones first, so that a runaway program does not hold up the class.
  worker.postMessage(jobs.sort((a, b) => a.file.size - b.file.size));
  return () => {
    waiting.clear();
    worker.terminate();
  };
}
