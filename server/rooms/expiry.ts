import { setImmediate as nextTurn } from 'node:timers/promises';
import type { Clock } from '../clock.ts';
import type { Storage } from '../storage/storage.ts';
import type { Rooms } from './rooms.ts';

const DAY_MS = 24 * 60 * 60 * 1000;
const SWEEP_INTERVAL_MS = 60_000;
// Few enough that deleting them does not hold up the live rooms.
const ROOMS_PER_STEP = 20;

/** Deletes rooms that have outlived their use, and clears the files of whatever has been deleted. */
export class Expiry {
  readonly #rooms: Rooms;
  readonly #storage: Storage;
  readonly #clock: Clock;
  readonly #keepDays: number | undefined;
  #cancelSweep: (() => void) | undefined;
  #sweeping: Promise<unknown> | undefined;
  #stopped = false;

  constructor(rooms: Rooms, storage: Storage, clock: Clock, keepDays: number | undefined) {
    this.#rooms = rooms;
    this.#storage = storage;
    this.#clock = clock;
    this.#keepDays = keepDays;
  }

  start(): void {
    // Storage reports its own failures, and the next sweep takes up what this one could not do.
    this.#sweeping = Promise.allSettled([this.#sweep()]).then(() => {
      if (!this.#stopped) this.#cancelSweep = this.#clock.after(SWEEP_INTERVAL_MS, () => this.start());
    });
  }

  async stop(): Promise<void> {
    this.#stopped = true;
    this.#cancelSweep?.();
    await this.#sweeping;
  }

  async #sweep(): Promise<void> {
    await this.#deleteIdle(DAY_MS, true);
    if (this.#keepDays !== undefined) await this.#deleteIdle(this.#keepDays * DAY_MS, false);
    await this.#storage.use((journal) => journal.scrub());
  }

  async #deleteIdle(ageMs: number, onlyUnused: boolean): Promise<void> {
    const before = this.#clock.now() - ageMs;
    let inUse = 0;
    while (!this.#stopped) {
      const limit = inUse + ROOMS_PER_STEP;
      const idle = await this.#storage.use((journal) => journal.idleRooms({ before, onlyUnused, limit }));
      const codes = idle.filter((code) => !this.#rooms.isLive(code));
      if (codes.length > 0) await this.#rooms.delete(codes);
      if (idle.length < limit) return;
      inUse = idle.length - codes.length;
      await nextTurn();
    }
  }
}
