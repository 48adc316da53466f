import { LIMITS } from '../../shared/limits.ts';
import { RefusalError } from '../../shared/refusals.ts';
import type { Clock } from '../clock.ts';
import { Allowance } from './allowance.ts';
import { Recent } from './recent.ts';

const TOO_MANY_CHECKS = new RefusalError(
  'too-many-checks',
  'Too many solutions have been sent from your network. Wait a moment, or use the command: hanoi check.',
);
const CHECKER_BUSY = new RefusalError('checker-busy', 'Too many solutions are waiting to be checked. Wait a moment.');

/** Lets checks run one at a time, so that only one holds its working memory, and bounds what may wait. */
export class CheckQueue {
  readonly #clock: Clock;
  /** By address. An unused allowance is full again within minutes. */
  readonly #allowances = new Recent<Allowance>({ keepMs: 10 * 60 * 1000, capacity: 20_000 });
  readonly #waiting = { count: 0, bytes: 0 };
  #last: Promise<unknown> = Promise.resolve();

  constructor(clock: Clock) {
    this.#clock = clock;
  }

  /** Comes before the text is read, so that a refusal costs next to nothing. */
  admit(address: string, bytes: number): void {
    this.#ensureRoom(bytes);
    const now = this.#clock.now();
    const allowance = this.#allowances.get(address, now) ?? new Allowance(LIMITS.checks);
    this.#allowances.set(address, allowance, now);
    if (!allowance.take(1 + Math.floor(bytes / LIMITS.checks.bytesEach), now)) throw TOO_MANY_CHECKS;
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
