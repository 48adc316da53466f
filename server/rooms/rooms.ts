import { LIMITS } from '../../shared/limits.ts';
import { RefusalError } from '../../shared/refusals.ts';
import { type Founding, foundRoom } from '../../shared/room/create.ts';
import { memberWithToken } from '../../shared/room/room.ts';
import { mentionsToken } from '../../shared/room/stored.ts';
import { ELSEWHERE, NO_SUCH_ROOM, RESTARTING, STORAGE_UNAVAILABLE } from '../errors.ts';
import type { Metrics } from '../metrics.ts';
import type { Claim } from '../storage/fence.ts';
import type { Storage } from '../storage/storage.ts';
import { prepareForRoom } from './groundwork.ts';
import { LiveRoom, type RoomServices } from './live-room.ts';
import type { Ownership } from './ownership.ts';
import { snapshotOf } from './recorder.ts';
import { Resident } from './resident.ts';
import { type TickServices, tick } from './tick.ts';
import { Ticker } from './ticker.ts';

const DELETED = new RefusalError('room-deleted', 'The host has deleted this room.');

export interface RoomsServices extends RoomServices {
  readonly metrics: Metrics;
  readonly ownership?: Ownership;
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
    const tickServices: TickServices = {
      ...services,
      isHere: (resident) => this.#residents.get(resident.code) === resident,
      evict: (resident, reason) => this.#evict(resident, reason),
    };
    this.#ticker = new Ticker(services.clock, (codes) => tick(this.#residentsOf(codes), tickServices));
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
    return stored !== undefined && [stored.snapshot, ...stored.tail].some((text) => mentionsToken(text, tokenHash));
  }

  async open(code: string): Promise<LiveRoom> {
    await this.#services.ownership?.confirm();
    while (this.#busy.has(code)) await Promise.allSettled([this.#busy.get(code)]);
    return this.#residents.get(code)?.live ?? this.#whileBusy([code], this.#load(code));
  }

  /** Deletes the rooms and all their rounds, then sends everyone in them away. */
  async delete(codes: readonly string[]): Promise<void> {
    const residents = this.#residentsOf(codes);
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
    this.#residents.get(code)?.leaveAfterNextTick();
  }

  /** Stores and confirms what has arrived. Members stay stored as connected, which marks the outage as ours. */
  async close(beforeDismissing?: () => Promise<void>): Promise<void> {
    this.#closed = true;
    await this.#ticker.stop();
    await beforeDismissing?.();
    this.#evictAll(RESTARTING);
  }

  #residentsOf(codes: readonly string[]): Resident[] {
    return codes.map((code) => this.#residents.get(code)).filter((resident) => resident !== undefined);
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
      const wake = (): void => this.#ticker.wake(code);
      const live = new LiveRoom(stored, this.#services, wake);
      await prepareForRoom(live.room);
      if (this.#closed) throw RESTARTING;
      if (claim && !ownership.holds(claim)) throw ELSEWHERE;
      this.#residents.set(code, new Resident(live, claim, this.#services.clock, wake));
      wake();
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

  #evictAll(reason: RefusalError): void {
    for (const resident of this.#residents.values()) this.#evict(resident, reason);
  }

  #evict(resident: Resident, reason: RefusalError): void {
    this.#forget(resident);
    if (resident.claim) this.#services.ownership?.release(resident.code, resident.claim);
    resident.live.shut(reason);
  }

  #forget(resident: Resident): void {
    resident.cancelAlarm();
    const { code } = resident;
    if (this.#residents.get(code) === resident) this.#residents.delete(code);
  }
}
