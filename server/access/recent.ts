/** A map that forgets what has not been used for a while, and its oldest entries when it is full. */
export class Recent<Value> {
  readonly #keepMs: number;
  readonly #capacity: number;
  /** Least recently used first. */
  readonly #entries = new Map<string, { readonly value: Value; readonly usedAt: number }>();

  constructor({ keepMs, capacity }: { readonly keepMs: number; readonly capacity: number }) {
    this.#keepMs = keepMs;
    this.#capacity = capacity;
  }

  get(key: string, now: number): Value | undefined {
    const entry = this.#entries.get(key);
    return entry && now - entry.usedAt < this.#keepMs ? entry.value : undefined;
  }

  set(key: string, value: Value, now: number): void {
    this.#entries.delete(key);
    this.#entries.set(key, { value, usedAt: now });
    for (const [oldest, { usedAt }] of this.#entries) {
      if (this.#entries.size <= this.#capacity && now - usedAt < this.#keepMs) break;
      this.#entries.delete(oldest);
    }
  }
}
