// Time and luck that a seed replays exactly. The client core uses the globals, so they are replaced while a seed runs.
import { seededRandom } from '../support/model.ts';

const EPOCH = 1_800_000_000_000;

interface Timer {
  at: number;
  callback?: () => void;
}

export class FakeTime {
  /** Latest first. Timers of the same instant run in the order in which they were set. */
  readonly #timers: Timer[] = [];
  #now = EPOCH;
  readonly random: (bound: number) => number;

  constructor(seed: number) {
    // Neighbouring seeds would otherwise begin alike.
    this.random = seededRandom(Math.imul(seed, 0x9e3779b1) ^ (seed >>> 3));
  }

  now = () => this.#now;

  after = (delayMs: number, callback: () => void) => {
    const timer: Timer = { at: this.#now + Math.max(0, Math.ceil(delayMs)), callback };
    let index = this.#timers.length;
    while (index > 0 && this.#timers[index - 1].at <= timer.at) index--;
    this.#timers.splice(index, 0, timer);
    return () => {
      timer.callback = undefined;
    };
  };

  pick = <Item>(items: readonly Item[]) => items[this.random(items.length)];
  chance = (percent: number) => this.random(100) < percent;

  async pass(ms: number) {
    const until = this.#now + ms;
    await settled();
    while (this.#timers.length > 0 && this.#timers.at(-1).at <= until) {
      const { at, callback } = this.#timers.pop();
      this.#now = at;
      if (!callback) continue;
      callback();
      await settled();
    }
    this.#now = until;
  }

  /** Returns the way to put the globals back. */
  install() {
    const every = (callback: () => void, ms: number) => {
      const again = () => {
        cancel = this.after(ms, again);
        callback();
      };
      let cancel = this.after(ms, again);
      return () => cancel();
    };
    const fakes = [
      [globalThis, 'setTimeout', (callback, ms = 0) => this.after(ms, callback)],
      [globalThis, 'setInterval', every],
      [globalThis, 'clearTimeout', (cancel) => cancel?.()],
      [globalThis, 'clearInterval', (cancel) => cancel?.()],
      [performance, 'now', () => this.#now - EPOCH],
      [Math, 'random', () => this.random(2 ** 30) / 2 ** 30],
      [crypto, 'getRandomValues', (bytes) => bytes.map(() => this.random(256))],
    ] as const;
    const originals = fakes.map(([owner, name]) => owner[name]);
    for (const [owner, name, fake] of fakes) owner[name] = fake;
    return () => {
      for (const [index, [owner, name]] of fakes.entries()) owner[name] = originals[index];
    };
  }
}

/** Node runs the next tick only when every promise that can settle has. */
const settled = () => new Promise((resolve) => queueMicrotask(() => process.nextTick(resolve)));
