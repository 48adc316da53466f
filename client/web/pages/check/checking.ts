import { t } from '@lingui/core/macro';
import type { Examination } from '../../../../shared/solutions/check.ts';
import { type CheckOptions, parseOptions, type TypedOptions } from '../../../../shared/solutions/options.ts';
import { type CheckResult, resultOf } from '../../../../shared/solutions/result.ts';
import { createToken } from '../../../sdk/index.ts';
import { wordInvalidOption } from './findings.ts';
import type { Answer, Job } from './worker.ts';

/** A file, or pasted text. A new object whenever it has to be checked again. */
export interface Submission {
  readonly id: string;
  readonly name: string;
  /** Missing after a reload, if it could not be kept. */
  readonly file: Blob | undefined;
  /** These outrank those of the whole class. */
  readonly options: TypedOptions;
}

const FAILED = resultOf('unreadable', {
  message: t`The checker did not run. Check your connection, then reload the page.`,
});
const NOT_OPENED = resultOf('unreadable', {
  message: t`It cannot be opened. It may have changed since it was chosen: add it again.`,
});

export function submissionOf(name: string, file: Blob): Submission {
  return { id: createToken(), name, file, options: {} };
}

/** The options, or what is wrong with them. */
export function tryOptions(typed: TypedOptions): CheckOptions | string {
  try {
    return parseOptions(typed);
  } catch (error) {
    if (error instanceof RangeError) return wordInvalidOption(error);
    throw error;
  }
}

/** Answers for each submission in turn. Returns the function that stops it. */
export function startChecking(
  submissions: readonly Submission[],
  common: TypedOptions,
  isReplayed: boolean,
  onAnswer: (submission: Submission, examination: Examination) => void,
): () => void {
  const waiting = new Map(submissions.map((submission) => [submission.id, submission]));
  const worker = new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' });
  const answer = ({ id, examination = { result: NOT_OPENED } }: Answer): void => {
    const submission = waiting.get(id);
    waiting.delete(id);
    if (waiting.size === 0) worker.terminate();
    if (submission) onAnswer(submission, examination);
  };
  const refuse = (id: string, result: CheckResult): void => answer({ id, examination: { result } });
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
  worker.postMessage(jobs.sort((a, b) => (a.file?.size ?? 0) - (b.file?.size ?? 0)));
  return () => {
    waiting.clear();
    worker.terminate();
  };
}
