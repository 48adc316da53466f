// Checks run here, so that the page stays free however large the files are.
import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import { LIMITS } from '../../../../shared/limits.ts';
import { type Examination, examine, TOO_LARGE } from '../../../../shared/solutions/check.ts';
import type { CheckOptions } from '../../../../shared/solutions/options.ts';
import { Pace } from '../../../../shared/solutions/pace.ts';
import { polyfilled } from '../../floor/polyfilled.ts';

export interface Job {
  readonly id: string;
  readonly file: Blob | undefined;
  readonly options: CheckOptions;
  /** Whether to send back more than the result. */
  readonly isReplayed: boolean;
}

export interface Answer {
  readonly id: string;
  /** None if the file cannot be opened. */
  readonly examination: Examination | undefined;
}

async function examineFile({ file, options }: Job): Promise<Examination | undefined> {
  if (file && file.size > LIMITS.checkedBytes) return { result: TOO_LARGE };
  const bytes = await file?.arrayBuffer().catch(() => undefined);
  return bytes && examine(legacyHookDecode(bytes), options, new Pace({ pauses: false }));
}

async function work(jobs: readonly Job[]): Promise<void> {
  for (const job of jobs) {
    const whole = await examineFile(job);
    const examination = job.isReplayed ? whole : whole && { result: whole.result };
    const { lines, replay } = examination ?? {};
    const arrays = [lines?.lineStarts, lines?.uses, ...Object.values(replay?.trial.steps ?? {})];
    const transfer = arrays.flatMap((array) => (array?.buffer instanceof ArrayBuffer ? [array.buffer] : []));
    postMessage({ id: job.id, examination } satisfies Answer, { transfer });
  }
}

// A rejection would not reach the page, as an error does.
addEventListener('message', ({ data }: MessageEvent<readonly Job[]>) =>
  polyfilled.then(() => work(data)).catch(reportError),
);
