import type { Logger } from 'pino';
import type { Clock } from '../clock.ts';
import { ROOM_DAMAGED, STORAGE_UNAVAILABLE } from '../errors.ts';
import type { Journal } from './journal.ts';

const PROBE_INTERVAL_MS = 500;

/** SQLite's codes for a damaged file, and PostgreSQL's for damaged data or a damaged index. */
export function isCorruption(error: unknown): boolean {
  return error instanceof Error && 'code' in error && /^(SQLITE_CORRUPT|XX00[12])/.test(String(error.code));
}

/** Every use of the journal goes through here. If one fails and so does a trial write, the rest are refused until one succeeds. */
export class Storage {
  readonly #journal: Journal;
  readonly #clock: Clock;
  readonly #log: Logger;
  #cancelProbe: (() => void) | undefined;
  #diagnosis: Promise<void> | undefined;
  #stopped = false;

  constructor(journal: Journal, clock: Clock, log: Logger) {
    this.#journal = journal;
    this.#clock = clock;
    this.#log = log;
  }

  get healthy(): boolean {
    return this.#cancelProbe === undefined;
  }

  async use<Result>(work: (journal: Journal) => Promise<Result>): Promise<Result> {
    if (!this.healthy) throw STORAGE_UNAVAILABLE;
    try {
      return await work(this.#journal);
    } catch (error) {
      if (this.healthy) this.#diagnosis ??= this.#diagnose(error);
      await this.#diagnosis;
      throw this.healthy && isCorruption(error) ? ROOM_DAMAGED : STORAGE_UNAVAILABLE;
    }
  }

  /** One room's query can fail in a database that works, and must then stop no other room. */
  async #diagnose(error: unknown): Promise<void> {
    try {
      await this.#journal.probe();
      this.#log.error({ err: error }, 'a query failed');
    } catch {
      this.#log.error({ err: error }, 'the database is failing');
      this.#probeLater();
    }
    this.#diagnosis = undefined;
  }

  async close(): Promise<void> {
    this.#stopped = true;
    this.#cancelProbe?.();
    await this.#journal.close();
  }

  #probeLater(): void {
    if (this.#stopped) return;
    this.#cancelProbe = this.#clock.after(PROBE_INTERVAL_MS, async () => {
      try {
        await this.#journal.probe();
        this.#cancelProbe = undefined;
        this.#log.info('the database works again');
      } catch {
        this.#probeLater();
      }
    });
  }
}
