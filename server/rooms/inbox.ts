import { RefusalError } from '../../shared/refusals.ts';
import type { Clock } from '../clock.ts';

export interface Request {
  /** Now, unless given. */
  readonly arrivedAt?: number;
  /** Is told when the request arrived, so that waiting for the tick costs a racer nothing. Throws to refuse. */
  decide(now: number): void;
  answer?(refusal: RefusalError | undefined): void;
}

interface Entry {
  readonly request: Request;
  readonly arrivedAt: number;
  refusal?: RefusalError;
}

/** How long one room may hold up a tick, and with it every other room. */
const BUDGET_MS = 8;

/** A room's requests: decided together in order of arrival, and answered only after the commit. */
export class Inbox {
  readonly #clock: Clock;
  readonly #wake: () => void;
  readonly #waiting: Entry[] = [];
  readonly #decided: Entry[] = [];
  #shutFor: RefusalError | undefined;

  constructor(clock: Clock, wake: () => void) {
    this.#clock = clock;
    this.#wake = wake;
  }

  get isEmpty(): boolean {
    return this.#waiting.length === 0;
  }

  get isShut(): boolean {
    return this.#shutFor !== undefined;
  }

  add(request: Request): void {
    if (this.#shutFor) {
      request.answer?.(this.#shutFor);
      return;
    }
    this.#waiting.push({ request, arrivedAt: request.arrivedAt ?? this.#clock.now() });
    this.#wake();
  }

  /** What does not fit in the budget waits for the next tick. */
  decideSome(beforeEach: (arrivedAt: number) => void): void {
    const stopAt = this.#clock.now() + BUDGET_MS;
    for (const entry of this.#waiting) {
      this.#decided.push(entry);
      beforeEach(entry.arrivedAt);
      try {
        entry.request.decide(entry.arrivedAt);
      } catch (error) {
        if (!(error instanceof RefusalError)) throw error;
        entry.refusal = error;
      }
      if (this.#clock.now() >= stopAt) break;
    }
    this.#waiting.splice(0, this.#decided.length);
  }

  answerAll(): void {
    for (const { request, refusal } of this.#decided.splice(0)) request.answer?.(refusal);
  }

  /** Answers every request, now and from now on, with the reason. */
  shut(reason: RefusalError): void {
    this.#shutFor = reason;
    for (const { request } of new Set([...this.#decided.splice(0), ...this.#waiting.splice(0)]))
      request.answer?.(reason);
  }
}
