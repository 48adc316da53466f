import { LRUCache } from 'lru-cache';
import type { Clock } from '../clock.ts';

export interface Rate {
  readonly burst: number;
  readonly perSecond: number;
}

/** A token bucket. Unlike the usual packages it answers at once, so no other request can slip in between. */
export class RateLimiter {
  readonly #rate: Rate;
  #left: number;
  #countedAt = 0;

  constructor(rate: Rate) {
    this.#rate = rate;
    this.#left = rate.burst;
  }

  take(count: number, now: number): boolean {
    const { burst, perSecond } = this.#rate;
    this.#left = Math.min(burst, this.#left + (Math.max(0, now - this.#countedAt) * perSecond) / 1000);
    this.#countedAt = now;
    if (count > this.#left) return false;
    this.#left -= count;
    return true;
  }

  giveBack(): void {
    this.#left++;
  }
}

export const MOST_ADDRESSES = 20_000;

/** A limiter for each address. One that is forgotten has had time to fill again. */
export function limitersByAddress(rate: Rate, clock: Clock): LRUCache<string, RateLimiter> {
  const ttl = Math.ceil((rate.burst / rate.perSecond) * 1000);
  const memoMethod = (): RateLimiter => new RateLimiter(rate);
  return new LRUCache({ max: MOST_ADDRESSES, ttl, ttlResolution: 0, updateAgeOnGet: true, perf: clock, memoMethod });
}
