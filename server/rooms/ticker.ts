import type { Clock } from '../clock.ts';

const BUSY_TICK_MS = 50;
const WAIT_PER_WAKE_MS = 10;

/** The process's one beat. Ticks never overlap; a quiet server ticks at once, and a busy one every 50 ms. */
export class Ticker<Item> {
  readonly #clock: Clock;
  readonly #tick: (items: readonly Item[]) => Promise<void>;
  readonly #pending = new Set<Item>();
  #wakes = 0;
  #notBefore = 0;
  #cancelTimer: (() => void) | undefined;
  #running: Promise<void> | undefined;
  #stopped = false;

  /** `tick` must not reject. */
  constructor(clock: Clock, tick: (items: readonly Item[]) => Promise<void>) {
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
    this.#cancelTimer = this.#clock.after(Math.min(BUSY_TICK_MS, this.#notBefore - this.#clock.now()), () => {
      this.#cancelTimer = undefined;
      this.#running = this.#run().then(() => {
        this.#running = undefined;
        this.#arm();
      });
    });
  }

  #run(): Promise<void> {
    const items = [...this.#pending];
    this.#notBefore = this.#clock.now() + Math.min(BUSY_TICK_MS, this.#wakes * WAIT_PER_WAKE_MS);
    this.#pending.clear();
    this.#wakes = 0;
    return this.#tick(items);
  }
}
