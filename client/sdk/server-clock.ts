interface Sample {
  readonly offset: number;
  readonly roundTripMs: number;
}

const SAMPLES_KEPT = 8;

/** The server's time, from the device's steady timer and never its calendar clock, which may be wrong or jump. */
export class ServerClock {
  #samples: Sample[] = [];
  #best: Sample | undefined;

  get isSet(): boolean {
    return this.#best !== undefined;
  }

  get roundTripMs(): number {
    return this.#best?.roundTripMs ?? 0;
  }

  now(): number {
    return Math.round(performance.now() + (this.#best?.offset ?? performance.timeOrigin));
  }

  /** Call it on asking for the time, and call what it returns with the answer. */
  measure(): (serverTime: number) => void {
    const askedAt = performance.now();
    return (serverTime: number): void => {
      const roundTripMs = performance.now() - askedAt;
      const sample = { roundTripMs, offset: serverTime - askedAt - roundTripMs / 2 };
      // The steady timer stops while a phone sleeps, which shows as older samples that cannot also be true.
      this.#samples = [...this.#samples.filter((older) => agree(older, sample)), sample].slice(-SAMPLES_KEPT);
      // The quickest answer leaves the least room for error.
      this.#best = this.#samples.reduce((best, other) => (other.roundTripMs < best.roundTripMs ? other : best));
    };
  }
}

function agree(a: Sample, b: Sample): boolean {
  return Math.abs(a.offset - b.offset) <= (a.roundTripMs + b.roundTripMs) / 2 + 1;
}
