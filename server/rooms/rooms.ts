import { LIMITS } from '../../shared/limits.ts';
import { RefusalError } from '../../shared/refusals.ts';
import { type Founding, foundRoom } from '../../shared/room/create.ts';

import { memberWithToken } from '../../shared/room/room.ts';
import { ELSEWHERE, INTERNAL, NO_SUCH_ROOM, RESTARTING, STORAGE_UNAVAILABLE } from '../errors.ts';
import type { Metrics } from '../metrics.ts';
import type { Claim } from '../storage/fence.ts';
import type { Commit } from '../storage/journal.ts';
import type { Storage } from '../storage/storage.ts';
import { prepareForRoom } from './groundwork.ts';
import { LiveRoom, type RoomServices } from './live-room.ts';
import type { Ownership } from './ownership.ts';
import { snapshotOf } from './recorder.ts';
import { Ticker } from './ticker.ts';

const EVICT_AFTER_MS = 10_000;
/** So many players are served only every few ticks, and then it is only a projector that waits for the next. */
const HALL = 50;
const BEAT_MS = { busy: 60, halls: 88 } as const;
const DELETED = new RefusalError('room-deleted', 'The host has deleted this room.');

export interface RoomsServices extends RoomServices {
  readonly metrics: Metrics;
  readonly ownership?: Ownership;
}

interface Resident {
  readonly live: LiveRoom;
  readonly claim?: Claim;
  emptySince?: number;
  /** Another node is to have it after its next tick. */
  isLeaving?: boolean;
  alarm?: { readonly at: number; readonly cancel: () => void };
}

/** The rooms in memory: loaded on demand, ticked together, and evicted when empty. */
export class Rooms {
  readonly #storage: Storage;
  readonly #services: RoomsServices;
  readonly #residents = new Map<string, Resident>();
  /** Codes that are being loaded or deleted, which no one else may load meanwhile. */
  readonly #busy = new Map<string, Promise<unknown>>();
  readonly #ticker: Ticker<string>;
  #closed = false;

  constructor(services: RoomsServices) {
    this.#storage = services.storage;
    this.#services = services;
    this.#ticker = new Ticker(services.clock, (codes) => this.#tick(codes));
    services.ownership?.onLoss(() => this.#evictAll(ELSEWHERE));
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

  /** Without opening the room, which would show a guesser that it exists. */
  async knowsToken(code: string, tokenHash: string): Promise<boolean> {
    const resident = this.#residents.get(code);
    if (resident) return memberWithToken(resident.live.room, tokenHash) !== undefined;
    const stored = await this.#storage.use((journal) => journal.load(code));
    return (
      stored !== undefined &&
      [stored.snapshot, ...stored.tail].some((text) => text.includes(`"tokenHash":"${tokenHash}"`))
    );
  }

  async open(code: string): Promise<LiveRoom> {
    await this.#services.ownership?.confirm();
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

  /** From now on no room is loaded. Returns how many connections each of those in memory has, by its code. */
  stopLoading(): Map<string, number> {
    this.#closed = true;
    return new Map([...this.#residents].map(([code, { live }]) => [code, live.connections]));
  }

  /** Stores and confirms what has arrived for one room, and sends its people to another node. */
  letGo(code: string): void {
    const resident = this.#residents.get(code);
    if (resident) resident.isLeaving = true;
    this.#ticker.wake(code);
  }

  /** Stores and confirms what has arrived. Members stay stored as connected, which marks the outage as ours. */
  async close(beforeDismissing?: () => Promise<void>): Promise<void> {
    this.#closed = true;
    await this.#ticker.stop();
    await beforeDismissing?.();
    this.#evictAll(RESTARTING);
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
    const { ownership } = this.#services;
    const claim = ownership && (await this.#claim(ownership, code));
    try {
      const stored = await this.#storage.use((journal) => journal.load(code));
      if (!stored) throw NO_SUCH_ROOM;
      const live = new LiveRoom(stored, this.#services, () => this.#ticker.wake(code));
      await prepareForRoom(live.room);
      if (this.#closed) throw RESTARTING;
      if (claim && !ownership.holds(claim)) throw ELSEWHERE;
      this.#residents.set(code, { live, claim });
      this.#ticker.wake(code);
      return live;
    } catch (error) {
      if (claim) ownership.release(code, claim);
      throw error;
    }
  }

  async #claim(ownership: Ownership, code: string): Promise<Claim> {
    const claim = await this.#storage.use(() => ownership.claim(code));
    if (claim) return claim;
    throw (await this.#storage.use((journal) => journal.has(code))) ? ELSEWHERE : NO_SUCH_ROOM;
  }

  /** Decide, commit, then broadcast. Resolves to the longest that the next tick may wait. */
  async #tick(codes: readonly string[]): Promise<number> {
    const { clock } = this.#services;
    const residents = codes.map((code) => this.#residents.get(code)).filter((resident) => resident !== undefined);
    const commits: Commit[] = [];
    const now = clock.now();
    this.#forEach(residents, ({ live, claim }) => {
      const commit = live.decideInbox(now);
      if (commit) commits.push(claim ? { claim, ...commit } : commit);
    });

    if (commits.length > 0) await this.#commit(commits, residents, now);
    this.#forEach(residents, (resident) => {
      resident.live.publish(clock.now());
      this.#schedule(resident);
    });
    return residents.every(({ live }) => live.room.members.size >= HALL) ? BEAT_MS.halls : BEAT_MS.busy;
  }

  /** A room that is not stored is ahead of the database. Its clients come back to what was, and resend the rest. */
  async #commit(commits: readonly Commit[], residents: readonly Resident[], now: number): Promise<void> {
    const { metrics, log } = this.#services;
    const evict = (codes: ReadonlySet<string>, reason: RefusalError): void => {
      for (const resident of residents) if (codes.has(resident.live.room.code)) this.#evict(resident, reason);
    };
    try {
      const began = performance.now();
      const refused = await this.#storage.use((journal) => journal.commit(commits, now));
      metrics.commitSeconds.observe((performance.now() - began) / 1000);
      metrics.moves.inc(commits.reduce((sum, { code, moves }) => sum + (refused.has(code) ? 0 : moves), 0));
      if (refused.size === 0) return;
      log.warn({ rooms: refused.size }, 'writes were refused for rooms that have another owner');
      evict(refused, ELSEWHERE);
    } catch {
      evict(new Set(commits.map(({ code }) => code)), STORAGE_UNAVAILABLE);
    }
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
    resident.emptySince = live.connections === 0 ? (resident.emptySince ?? now) : undefined;
    const evictAt = (resident.emptySince ?? Number.POSITIVE_INFINITY) + EVICT_AFTER_MS;
    if (resident.isLeaving) this.#evict(resident, RESTARTING);
    else if (live.wantsTick) this.#ticker.wake(live.room.code);
    else if (evictAt <= now) this.#evict(resident, RESTARTING);
    else this.#setAlarm(resident, Math.min(evictAt, live.dueAt));
  }

  #setAlarm(resident: Resident, at: number): void {
    // An alarm that is early costs one idle tick, and that is cheaper than setting it anew at every tick.
    if (resident.alarm && resident.alarm.at <= at) return;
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

  #evictAll(reason: RefusalError): void {
    for (const resident of this.#residents.values()) this.#evict(resident, reason);
  }

  #evict(resident: Resident, reason: RefusalError): void {
    this.#forget(resident);
    if (resident.claim) this.#services.ownership?.release(resident.live.room.code, resident.claim);
    resident.live.shut(reason);
  }

  #forget(resident: Resident): void {
    resident.alarm?.cancel();
    const { code } = resident.live.room;
    if (this.#residents.get(code) === resident) this.#residents.delete(code);
  }
}
