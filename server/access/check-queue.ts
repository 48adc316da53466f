import { LIMITS } from '../../shared/limits.ts';
import { RefusalError } from '../../shared/refusals.ts';
import type { Clock } from '../clock.ts';
import { limitersByAddress } from './rate-limiter.ts';

const TOO_MANY_CHECKS = new RefusalError(
  'too-many-checks',
  'Too many solutions have been sent from your network. Wait a moment, or use the command: hanoi check.',
);
const CHECKER_BUSY = new RefusalError('checker-busy', 'Too many solutions are waiting to be checked. Wait a moment.');

/** Lets checks run one at a time, so that only one holds its working memory, and bounds what may wait. */
export class CheckQueue {
  readonly #clock: Clock;
  readonly #limiters: ReturnType<typeof limitersByAddress>;
  readonly #waiting = { count: 0, bytes: 0 };
  #last: Promise<unknown> = Promise.resolve();

  constructor(clock: Clock) {
    this.#clock = clock;
    this.#limiters = limitersByAddress(LIMITS.checks, clock);
  }

  /** Comes before the text is read, so that a refusal costs next to nothing. */
  admit(address: string, bytes: number): void {
    this.#ensureRoom(bytes);
    const cost = 1 + Math.floor(bytes / LIMITS.checks.bytesEach);
    if (!this.#limiters.memo(address).take(cost, this.#clock.now())) throw TOO_MANY_CHECKS;
  }

  /** A place is taken only once the text is here, so that slow senders cannot hold them all. */
  async run(bytes: number, job: () => Promise<void>): Promise<void> {
    this.#ensureRoom(bytes);
    this.#waiting.count++;
    this.#waiting.bytes += bytes;
    const done = this.#last.then(job).finally(() => {
      this.#waiting.count--;
      this.#waiting.bytes -= bytes;
    });
    this.#last = done.catch(() => undefined);
    await done;
  }

  #ensureRoom(bytes: number): void {
    const [waiting, most] = [this.#waiting, LIMITS.waitingChecks];
    if (waiting.count >= most.count || waiting.bytes + bytes > most.bytes) throw CHECKER_BUSY;
  }
}
