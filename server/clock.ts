export interface Clock {
  /** Milliseconds since 1970. */
  now(): number;
  /** Returns the function that cancels it. */
  after(delayMs: number, callback: () => void): () => void;
}

// Node runs a timer with a longer delay at once. Callers check the time when they are woken, so early is harmless.
const LONGEST_TIMER_MS = 2 ** 31 - 1;

export const systemClock: Clock = {
  now: Date.now,
  after(delayMs: number, callback: () => void): () => void {
    const timer = setTimeout(callback, Math.min(Math.max(0, delayMs), LONGEST_TIMER_MS));
    return () => clearTimeout(timer);
  },
};

/** Lets timers and sockets have a turn of the event loop. */
export function endTurn(): Promise<void> {
  return new Promise((resolve) => setTimeout(resolve));
}
