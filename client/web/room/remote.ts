import { signal } from '@preact/signals';
import { attempt } from '../ui/messages.tsx';

/**
 * Sends the host's changes one at a time, merging those that pile up: a scrub cannot flood the server,
 * and quick steps on a slow link build on one another.
 */
export class Remote<Change extends object> {
  /** Asked for, and not yet confirmed. */
  readonly wanted = signal<Partial<Change>>({});
  readonly #send: (change: Change) => Promise<void>;
  #unsent: Change | undefined;
  #sending = false;

  constructor(send: (change: Change) => Promise<void>) {
    this.#send = send;
  }

  async change(change: Change): Promise<void> {
    this.wanted.value = { ...this.wanted.value, ...change };
    this.#unsent = { ...this.#unsent, ...change };
    if (this.#sending) return;
    this.#sending = true;
    while (this.#unsent) {
      const next = this.#unsent;
      this.#unsent = undefined;
      await attempt(
        this.#send(next).catch((error: unknown) => {
          // What piled up behind it was built on it, and would be later still.
          this.#unsent = undefined;
          throw error;
        }),
      );
    }
    this.#sending = false;
    this.wanted.value = {};
  }
}
