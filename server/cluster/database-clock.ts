import { type Clock, systemClock } from '../clock.ts';

/** Rooms move between nodes whose clocks differ, so all go by the database's. */
export class DatabaseClock implements Clock {
  readonly after = systemClock.after;
  #offset = performance.timeOrigin;

  now(): number {
    return Math.round(performance.now() + this.#offset);
  }

  /** The database read its clock between `askedAt` and now. Ours moves only as far as that proves it wrong. */
  correct(databaseTime: number, askedAt: number): void {
    const [least, most] = [databaseTime - performance.now(), databaseTime - askedAt];
    this.#offset = Math.min(most + 1, Math.max(least - 1, this.#offset));
  }
}
