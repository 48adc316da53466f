import type { Logger } from 'pino';
import type { Clock } from '../clock.ts';
import { ROOM_DAMAGED, STORAGE_UNAVAILABLE } from '../errors.ts';
import type { Journal } from './journal.ts';
import { isCorruption } from './schema.ts';

const PROBE_INTERVAL_MS = 500;

/** Every use of the journal goes through here. If one fails and so does a trial write, the rest are refused until one succeeds. */
export class Storage {
  readonly #journal: Journal;
  readonly #clock: Clock;
  readonly #log: Logger;
  #cancelProbe: (() => void) | undefined;
  #diagnosis: Promise<void> | undefined;
  #salvages = 0;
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
    const salvages = this.#salvages;
    try {
      return await work(this.#journal);
    } catch (error) {
      if (this.healthy) this.#diagnosis ??= this.#diagnose(error);
      await this.#diagnosis;
      if (isCorruption(error) && this.#salvages > salvages) return this.use(work);
      throw this.healthy && isCorruption(error) ? ROOM_DAMAGED : STORAGE_UNAVAILABLE;
    }
  }

  /** One room's query can fail in a database that works, and must then stop no other room. */
  async #diagnose(error: unknown): Promise<void> {
    try {
      await this.#journal.probe();
      this.#log.error({ err: error }, 'a query failed');
      if (isCorruption(error)) await this.#salvage();
    } catch {
      this.#log.error({ err: error }, 'the database is failing');
      this.#probeLater();
    }
    this.#diagnosis = undefined;
  }

  async #salvage(): Promise<void> {
    if (!(await this.#journal.salvage())) return;
    this.#salvages++;
    this.#log.error('a page of the latest events was damaged, and the rest of them were kept');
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
