/** A token bucket. It answers at once, since every move passes through one, and nothing can slip in between. */
export class Allowance {
  readonly #burst: number;
  readonly #perMs: number;
  #left: number;
  #countedAt = 0;

  constructor({ burst, perSecond }: { readonly burst: number; readonly perSecond: number }) {
    this.#burst = burst;
    this.#perMs = perSecond / 1000;
    this.#left = burst;
  }

  take(count: number, now: number): boolean {
    this.#left = Math.min(this.#burst, this.#left + Math.max(0, now - this.#countedAt) * this.#perMs);
    this.#countedAt = now;
    if (count > this.#left) return false;
    this.#left -= count;
    return true;
  }

  giveBack(): void {
    this.#left++;
  }
}
