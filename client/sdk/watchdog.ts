const BEAT_MS = 250;
/** How long the server may be silent before it is asked for a sign of life, when much or little hangs on it. */
const QUIET_MS = { urgent: 750, idle: 10_000 };
/** A new connection's first answers are the least even, so it asks a few times to set the clock. */
const OPENING_PROBES = 4;

export interface Watched {
  isUrgent(): boolean;
  /** How long an answer may take. */
  patienceMs(): number;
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
  #unansweredMs: number | undefined;
  #probes = 0;

  constructor(watched: Watched) {
    this.#watched = watched;
  }

  heard(): void {
    this.#quietMs = 0;
    this.#unansweredMs = undefined;
  }

  probeNow(): void {
    this.#unansweredMs ??= 0;
    this.#probes++;
    this.#watched.probe();
  }

  stop(): void {
    clearInterval(this.#timer);
  }

  #beat(): void {
    this.#quietMs += BEAT_MS;
    if (this.#unansweredMs !== undefined) {
      this.#unansweredMs += BEAT_MS;
      if (this.#unansweredMs >= this.#watched.patienceMs()) this.#watched.giveUp();
    } else if (
      this.#probes < OPENING_PROBES ||
      this.#quietMs >= QUIET_MS[this.#watched.isUrgent() ? 'urgent' : 'idle']
    ) {
      this.probeNow();
    }
  }
}
