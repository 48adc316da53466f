import type { Clock } from '../clock.ts';
import type { Claim } from '../storage/fence.ts';
import type { LiveRoom } from './live-room.ts';

const EVICT_AFTER_MS = 10_000;

/** A loaded room's schedule: when it is next to be ticked, and when it is to be evicted. */
export class LoadedRoom {
  readonly live: LiveRoom;
  /** In a cluster. */
  readonly claim: Claim | undefined;
  readonly #clock: Clock;
  readonly #wake: () => void;
  #emptySince: number | undefined;
  #isLeaving = false;
  #alarm: { readonly at: number; readonly cancel: () => void } | undefined;

  /** `wake` asks for a tick. */
  constructor(live: LiveRoom, claim: Claim | undefined, clock: Clock, wake: () => void) {
    this.live = live;
    this.claim = claim;
    this.#clock = clock;
    this.#wake = wake;
  }

  get code(): string {
    return this.live.room.code;
  }

  leaveAfterNextTick(): void {
    this.#isLeaving = true;
    this.#wake();
  }

  /** After each tick. False if there is to be no other. */
  scheduleNextTick(): boolean {
    const { live } = this;
    const now = this.#clock.now();
    this.#emptySince = live.connections === 0 ? (this.#emptySince ?? now) : undefined;
    const evictAt = (this.#emptySince ?? Number.POSITIVE_INFINITY) + EVICT_AFTER_MS;
    if (this.#isLeaving) return false;
    if (live.wantsTick) this.#wake();
    else if (evictAt <= now) return false;
    else this.#setAlarm(Math.min(evictAt, live.dueAt));
    return true;
  }

  cancelAlarm(): void {
    this.#alarm?.cancel();
    this.#alarm = undefined;
  }

  #setAlarm(at: number): void {
    // An alarm that is early costs one idle tick, and that is cheaper than setting it anew at every tick.
    if (at >= (this.#alarm?.at ?? Number.POSITIVE_INFINITY)) return;
    this.cancelAlarm();
    const cancel = this.#clock.after(at - this.#clock.now(), () => {
      this.#alarm = undefined;
      this.#wake();
    });
    this.#alarm = { at, cancel };
  }
}
