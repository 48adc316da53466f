// How long the client keeps trying, and which refusals are worth another try.
import type { Refusal, RefusalCode } from '../../shared/refusals.ts';

export interface RetryOptions {
  /** How long to keep trying to reach the server: 15 seconds unless given. */
  readonly timeoutMs?: number;
  /** Gives up trying. It has no effect on a room already entered. */
  readonly signal?: AbortSignal;
}

export const TIMEOUT_MS = 15_000;
/** A timer set for longer rings at once. */
const LONGEST_TIMER_MS = 2 ** 31 - 1;

export const CANCELLED: Refusal = { code: 'closed', message: 'That was cancelled.' };
export const UNREACHABLE: Refusal = {
  code: 'unreachable',
  message: 'The server cannot be reached. Check your connection.',
};
export const TEMPORARY_REFUSALS: readonly RefusalCode[] = [
  'unreachable',
  'restarting',
  'storage-unavailable',
  'elsewhere',
];

/** Gives the work a signal that aborts when patience runs out. `AbortSignal.any` would leave out iPhones before 17.4. */
export async function withTimeout<Result>(
  { timeoutMs = TIMEOUT_MS, signal }: RetryOptions,
  work: (expired: AbortSignal, startAgain: () => void) => Promise<Result>,
): Promise<Result> {
  const expired = new AbortController();
  const abort = (): void => expired.abort();
  let timer: ReturnType<typeof setTimeout> | undefined;
  function startAgain(): void {
    clearTimeout(timer);
    timer = setTimeout(abort, Math.min(timeoutMs, LONGEST_TIMER_MS));
  }
  startAgain();
  if (signal?.aborted) abort();
  signal?.addEventListener('abort', abort);
  try {
    return await work(expired.signal, startAgain);
  } finally {
    clearTimeout(timer);
    signal?.removeEventListener('abort', abort);
  }
}
