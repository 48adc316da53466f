import { TIMING } from '../../shared/limits.ts';

const BEAT_MS = 250;
/** How long a racer bears silence, or anyone an unanswered request, before asking for a sign of life. */
const URGENT_MS = 750;
const IDLE_MS = 10_000;
/** A new connection's first answers are the least even, so it asks a few times to set the clock. */
const OPENING_PROBES = 4;

export interface Watched {
  /** Whether every moment of a dead link would cost something. */
  isUrgent(): boolean;
  /** Something that stands for the oldest request that has no answer yet, if there is one. */
  oldestRequest(): unknown;
  /** How long the answer to a probe may take. */
  timeoutMs(): number;
  probe(): void;
  giveUp(): void;
}

/**
 * Notices a dead connection in seconds, where socket.io takes most of a minute. It counts beats and not time, so that
 * a stall of this device is not blamed on the server.
 */
export class Watchdog {
  readonly #watched: Watched;
  readonly #timer = setInterval(() => this.#beat(), BEAT_MS);
  #quietMs = 0;
  #request: unknown;
  #requestMs = 0;
  #probeMs: number | undefined;
  #probes = 0;

  constructor(watched: Watched) {
    this.#watched = watched;
  }

  /** News shows only that the way here works. But the answer to a probe queues behind it, and is given that time. */
  heard(bytes: number): void {
    this.#quietMs = 0;
    if (this.#probeMs) this.#probeMs = Math.max(0, this.#probeMs - bytes / TIMING.slowestBytesPerMs);
  }

  probeAnswered(): void {
    this.#quietMs = 0;
    this.#requestMs = 0;
    this.#probeMs = undefined;
  }

  probeNow(): void {
    this.#probeMs ??= 0;
    this.#probes++;
    this.#watched.probe();
  }

  stop(): void {
    clearInterval(this.#timer);
  }

  #beat(): void {
    const request = this.#watched.oldestRequest();
    this.#requestMs = request !== undefined && request === this.#request ? this.#requestMs + BEAT_MS : 0;
    this.#request = request;
    this.#quietMs += BEAT_MS;

    if (this.#probeMs !== undefined) {
      this.#probeMs += BEAT_MS;
      if (this.#probeMs >= this.#watched.timeoutMs()) this.#watched.giveUp();
      return;
    }
    const tooQuiet = this.#quietMs >= (this.#watched.isUrgent() ? URGENT_MS : IDLE_MS);
    if (tooQuiet || this.#requestMs >= URGENT_MS || this.#probes < OPENING_PROBES) this.probeNow();
  }
}
