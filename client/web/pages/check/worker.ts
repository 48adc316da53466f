// Checks run here, so that the page stays free however large the files are.
import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import { LIMITS } from '../../../../shared/limits.ts';
import { type Examination, examine, TOO_LARGE } from '../../../../shared/solutions/check.ts';
import type { CheckOptions } from '../../../../shared/solutions/options.ts';
import { Pace } from '../../../../shared/solutions/pace.ts';
import { resultOf } from '../../../../shared/solutions/result.ts';
import { polyfilled } from '../../floor/polyfilled.ts';

export interface Job {
  readonly id: number;
  readonly file: Blob;
  readonly options: CheckOptions;
  /** Whether to send back more than the result. */
  readonly isReplayed: boolean;
}

export interface Answer {
  readonly id: number;
  readonly examination: Examination;
}

const NOT_OPENED = resultOf('unreadable', {
  message: 'It cannot be opened. It may have changed since it was chosen: add it again.',
});

async function examineFile({ file, options }: Job): Promise<Examination> {
  if (file.size > LIMITS.checkedBytes) return { result: TOO_LARGE };
  const bytes = await file.arrayBuffer().catch(() => undefined);
  return bytes ? examine(legacyHookDecode(bytes), options, new Pace({ pauses: false })) : { result: NOT_OPENED };
}

async function work(jobs: readonly Job[]): Promise<void> {
  for (const job of jobs) {
    const whole = await examineFile(job);
    const examination = job.isReplayed ? whole : { result: whole.result };
    const { lines, replay } = examination;
    const arrays = [lines?.lineStarts, lines?.uses, ...Object.values(replay?.trial.steps ?? {})];
    const transfer = arrays.flatMap((array) => (array?.buffer instanceof ArrayBuffer ? [array.buffer] : []));
    postMessage({ id: job.id, examination } satisfies Answer, { transfer });
  }
}

// A rejection would not reach the page, as an error does.
addEventListener('message', ({ data }: MessageEvent<readonly Job[]>) =>
  polyfilled.then(() => work(data)).catch(reportError),
);
