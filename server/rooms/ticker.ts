import type { Clock } from '../clock.ts';

const WAIT_PER_WAKE_MS = 10;

/** Must not reject. Resolves to the longest that the next tick may wait, from the start of this one. */
type Tick<Item> = (items: readonly Item[]) => Promise<number>;

/** The process's one beat. Ticks never overlap; a quiet server ticks at once, and a busy one as seldom as it may. */
export class Ticker<Item> {
  readonly #clock: Clock;
  readonly #tick: Tick<Item>;
  readonly #pending = new Set<Item>();
  #wakes = 0;
  #lastAt = 0;
  #gapMs = 0;
  #cancelTimer: (() => void) | undefined;
  #running: Promise<void> | undefined;
  #stopped = false;

  constructor(clock: Clock, tick: Tick<Item>) {
    this.#clock = clock;
    this.#tick = tick;
  }

  wake(item: Item): void {
    this.#pending.add(item);
    this.#wakes++;
    this.#arm();
  }

  /** Runs one last tick for whatever is pending. */
  async stop(): Promise<void> {
    this.#stopped = true;
    this.#cancelTimer?.();
    await this.#running;
    await this.#run();
  }

  #arm(): void {
    if (this.#stopped || this.#cancelTimer || this.#running || this.#pending.size === 0) return;
    // A clock that has been put back must not stop the beat.
    this.#cancelTimer = this.#clock.after(this.#gapMs - Math.max(0, this.#clock.now() - this.#lastAt), () => {
      this.#cancelTimer = undefined;
      this.#running = this.#run().then(() => {
        this.#running = undefined;
        this.#arm();
      });
    });
  }

  async #run(): Promise<void> {
    const items = [...this.#pending];
    const wakes = this.#wakes;
    this.#lastAt = this.#clock.now();
    this.#pending.clear();
    this.#wakes = 0;
    this.#gapMs = Math.min(await this.#tick(items), wakes * WAIT_PER_WAKE_MS);
  }
}
