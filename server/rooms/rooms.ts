import { LIMITS } from '../../shared/limits.ts';
import { RefusalError } from '../../shared/refusals.ts';
import { type Founding, foundRoom } from '../../shared/room/create.ts';
import { nextDeadline } from '../../shared/room/deadlines.ts';
import { INTERNAL, NO_SUCH_ROOM, RESTARTING, STORAGE_UNAVAILABLE } from '../errors.ts';
import type { Commit } from '../storage/journal.ts';
import type { Storage } from '../storage/storage.ts';
import { prepareForRoom } from './groundwork.ts';
import { LiveRoom, type RoomServices } from './live-room.ts';
import { snapshotOf } from './recorder.ts';
import { Ticker } from './ticker.ts';

const EVICT_AFTER_MS = 10_000;
const DELETED = new RefusalError('room-deleted', 'The host has deleted this room.');

interface Resident {
  readonly live: LiveRoom;
  emptySince?: number;
  alarm?: { readonly at: number; readonly cancel: () => void };
}

/** The rooms in memory: loaded on demand, ticked together, and evicted when empty. */
export class Rooms {
  readonly #storage: Storage;
  readonly #services: RoomServices;
  readonly #residents = new Map<string, Resident>();
  /** Codes that are being loaded or deleted, which no one else may load meanwhile. */
  readonly #busy = new Map<string, Promise<unknown>>();
  readonly #ticker: Ticker<string>;
  #closed = false;

  constructor(services: RoomServices) {
    this.#storage = services.storage;
    this.#services = services;
    this.#ticker = new Ticker(services.clock, (codes) => this.#tick(codes));
  }

  get liveCount(): number {
    return this.#residents.size;
  }

  isLive(code: string): boolean {
    return this.#residents.has(code) || this.#busy.has(code);
  }

  /** Resolves to the room's code. The same token always gets the same room. */
  async create(founding: Founding): Promise<string> {
    const { clock, random } = this.#services;
    for (;;) {
      const now = clock.now();
      const room = foundRoom(founding, { now, random });
      const snapshot = snapshotOf(room);
      const code = await this.#storage.use((journal) => journal.create(room.code, founding.tokenHash, snapshot, now));
      if (code) return code;
    }
  }

  async open(code: string): Promise<LiveRoom> {
    while (this.#busy.has(code)) await Promise.allSettled([this.#busy.get(code)]);
    return this.#residents.get(code)?.live ?? this.#whileBusy([code], this.#load(code));
  }

  /** Deletes the rooms and all their rounds, then sends everyone in them away. */
  async delete(codes: readonly string[]): Promise<void> {
    const residents = codes.flatMap((code) => this.#residents.get(code) ?? []);
    for (const resident of residents) this.#forget(resident);
    let reason = STORAGE_UNAVAILABLE;
    try {
      await this.#whileBusy(
        codes,
        this.#storage.use((journal) => journal.delete(codes)),
      );
      reason = DELETED;
    } finally {
      for (const { live } of residents) live.shut(reason);
    }
  }

  /** Stores and confirms what has arrived. Members stay stored as connected, which marks the outage as ours. */
  async close(): Promise<void> {
    this.#closed = true;
    await this.#ticker.stop();
    for (const resident of this.#residents.values()) this.#evict(resident, RESTARTING);
  }

  async #whileBusy<Result>(codes: readonly string[], work: Promise<Result>): Promise<Result> {
    for (const code of codes) this.#busy.set(code, work);
    try {
      return await work;
    } finally {
      for (const code of codes) this.#busy.delete(code);
    }
  }

  async #load(code: string): Promise<LiveRoom> {
    if (this.#closed) throw RESTARTING;
    if (this.#residents.size >= LIMITS.liveRooms) {
      throw new RefusalError('server-full', 'This server has all the rooms it can hold. Try again in a minute.');
    }
    const stored = await this.#storage.use((journal) => journal.load(code));
    if (!stored) throw NO_SUCH_ROOM;
    const live = new LiveRoom(stored, this.#services, () => this.#ticker.wake(code));
    await prepareForRoom(live.room);
    if (this.#closed) throw RESTARTING;
    this.#residents.set(code, { live });
    this.#ticker.wake(code);
    return live;
  }

  /** Decide, commit, then broadcast. */
  async #tick(codes: readonly string[]): Promise<void> {
    const { clock } = this.#services;
    const residents = codes.flatMap((code) => this.#residents.get(code) ?? []);
    const commits = new Map<Resident, Commit>();
    const now = clock.now();
    this.#forEach(residents, (resident) => {
      const commit = resident.live.decideInbox(now);
      if (commit) commits.set(resident, commit);
    });

    try {
      if (commits.size > 0) await this.#storage.use((journal) => journal.commit([...commits.values()], now));
    } catch {
      // These rooms are now ahead of the database. Their clients come back to what was stored, and resend the rest.
      for (const resident of commits.keys()) this.#evict(resident, STORAGE_UNAVAILABLE);
    }

    this.#forEach(residents, (resident) => {
      resident.live.publish(clock.now());
      this.#schedule(resident);
    });
  }

  /** A fault in one room evicts that room, and disturbs no other. */
  #forEach(residents: readonly Resident[], step: (resident: Resident) => void): void {
    for (const resident of residents) {
      try {
        if (this.#residents.get(resident.live.room.code) === resident) step(resident);
      } catch (error) {
        this.#services.log.error({ err: error }, 'a room failed and will be reloaded');
        this.#evict(resident, INTERNAL);
      }
    }
  }

  #schedule(resident: Resident): void {
    const { live } = resident;
    const { clock } = this.#services;
    const now = clock.now();
    resident.emptySince = live.isEmpty ? (resident.emptySince ?? now) : undefined;
    const evictAt = (resident.emptySince ?? Number.POSITIVE_INFINITY) + EVICT_AFTER_MS;
    if (live.wantsTick) this.#ticker.wake(live.room.code);
    else if (evictAt <= now) this.#evict(resident, RESTARTING);
    else this.#setAlarm(resident, Math.min(evictAt, nextDeadline(live.room)));
  }

  #setAlarm(resident: Resident, at: number): void {
    if (resident.alarm?.at === at) return;
    resident.alarm?.cancel();
    resident.alarm = undefined;
    if (at === Number.POSITIVE_INFINITY) return;
    const { clock } = this.#services;
    const cancel = clock.after(at - clock.now(), () => {
      resident.alarm = undefined;
      this.#ticker.wake(resident.live.room.code);
    });
    resident.alarm = { at, cancel };
  }

  #evict(resident: Resident, reason: RefusalError): void {
    this.#forget(resident);
    resident.live.shut(reason);
  }

  #forget(resident: Resident): void {
    resident.alarm?.cancel();
    const { code } = resident.live.room;
    if (this.#residents.get(code) === resident) this.#residents.delete(code);
  }
}
