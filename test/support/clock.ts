import { type Clock, systemClock } from '../../server/clock.ts';

interface Timer {
  at: number;
  callback: () => void;
  cancel: () => void;
}

/** Real time that a test can put forward, so that nothing waits out a countdown or a day. */
export class SkippingClock implements Clock {
  #ahead = 0;
  readonly #timers = new Set<Timer>();

  now() {
    return Date.now() + this.#ahead;
  }

  after(delayMs: number, callback: () => void) {
    const timer = { at: this.now() + delayMs, callback, cancel: () => {} };
    this.#timers.add(timer);
    this.#arm(timer);
    return () => {
      timer.cancel();
      this.#timers.delete(timer);
    };
  }

  skip(ms: number) {
    this.#ahead += ms;
    for (const timer of this.#timers) this.#arm(timer);
  }

  #arm(timer: Timer) {
    timer.cancel();
    timer.cancel = systemClock.after(timer.at - this.now(), () => {
      this.#timers.delete(timer);
      timer.callback();
    });
  }
}
