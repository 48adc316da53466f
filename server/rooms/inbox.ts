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
  refusal: RefusalError | undefined;
}

/** How long one room may hold up a tick, and with it every other room. */
const BUDGET_MS = 8;

/** A room's requests: decided together in order of arrival, and answered only after the commit. */
export class Inbox {
  readonly #clock: Clock;
  readonly #wake: () => void;
  readonly #reword: (refusal: RefusalError) => RefusalError;
  /** Oldest first. */
  #entries: Entry[] = [];
  /** How many of them have been decided, and wait only for their answers. */
  #decided = 0;
  #shutFor: RefusalError | undefined;

  /** `wake` asks for a tick. */
  constructor(clock: Clock, wake: () => void, reword: (refusal: RefusalError) => RefusalError) {
    this.#clock = clock;
    this.#wake = wake;
    this.#reword = reword;
  }

  get isEmpty(): boolean {
    return this.#entries.length === this.#decided;
  }

  get isShut(): boolean {
    return this.#shutFor !== undefined;
  }

  add(request: Request): void {
    if (this.#shutFor) {
      request.answer?.(this.#shutFor);
      return;
    }
    this.#entries.push({ request, arrivedAt: request.arrivedAt ?? this.#clock.now(), refusal: undefined });
    this.#wake();
  }

  /** What does not fit in the budget waits for the next tick. */
  decideSome(beforeEach: (arrivedAt: number) => void): void {
    const stopAt = this.#clock.now() + BUDGET_MS;
    for (let entry = this.#entries[this.#decided]; entry; entry = this.#entries[this.#decided]) {
      this.#decided++;
      beforeEach(entry.arrivedAt);
      try {
        entry.request.decide(entry.arrivedAt);
      } catch (error) {
        if (!(error instanceof RefusalError)) throw error;
        entry.refusal = this.#reword(error);
      }
      if (!this.isEmpty && this.#clock.now() >= stopAt) break;
    }
  }

  answerAll(): void {
    for (const { request, refusal } of this.#take(this.#decided)) request.answer?.(refusal);
  }

  /** Answers every request, now and from now on, with the reason. */
  shut(reason: RefusalError): void {
    this.#shutFor = this.#reword(reason);
    for (const { request } of this.#take(this.#entries.length)) request.answer?.(this.#shutFor);
  }

  #take(count: number): Entry[] {
    const entries = this.#entries;
    this.#entries = count === entries.length ? [] : entries.splice(count);
    this.#decided = 0;
    return entries;
  }
}
