import { LIMITS } from '../../shared/limits.ts';
import { RefusalError } from '../../shared/refusals.ts';
import { createRoomState, type NewRoom } from '../../shared/room/apply.ts';
import { memberWithToken } from '../../shared/room/core/room.ts';
import { mentionsToken } from '../../shared/room/stored/stored.ts';
import { ELSEWHERE, NO_SUCH_ROOM, RESTARTING, STORAGE_UNAVAILABLE } from '../errors.ts';
import type { Metrics } from '../metrics.ts';
import type { Claim } from '../storage/fence.ts';
import type { Storage } from '../storage/storage.ts';
import { LiveRoom, type RoomServices } from './live-room.ts';
import { LoadedRoom } from './loaded-room.ts';
import { Recorder, snapshotOf } from './recorder.ts';
import { Ticker, type TickServices, tick } from './tick.ts';

const DELETED = new RefusalError('room-deleted', 'The host has deleted this room.');

/** How a server that shares its database with others comes by a room. One with a SQLite file has them all. */
export interface Ownership {
  /** Undefined if there is no such room, or another node has it. */
  claim(code: string): Promise<Claim | undefined>;
  /** False once it is known to be lost. */
  holds(claim: Claim): boolean;
  release(code: string, claim: Claim): void;
  /** Resolves when no claim can have run out without the listener of `onLoss` having been told. */
  confirm(): Promise<void>;
  /** All claims are lost together. */
  onLoss(listener: () => void): void;
}

export interface RoomsServices extends RoomServices {
  readonly metrics: Metrics;
  readonly ownership?: Ownership;
}

/** The rooms in memory: loaded on demand, ticked together, and evicted when empty. */
export class Rooms {
  readonly #storage: Storage;
  readonly #services: RoomsServices;
  readonly #loaded = new Map<string, LoadedRoom>();
  /** Codes that are being loaded or deleted, which no one else may load meanwhile. */
  readonly #busy = new Map<string, Promise<unknown>>();
  readonly #ticker: Ticker<string>;
  #closed = false;

  constructor(services: RoomsServices) {
    this.#storage = services.storage;
    this.#services = services;
    const tickServices: TickServices = {
      ...services,
      isHere: (loaded) => this.#loaded.get(loaded.code) === loaded,
      evict: (loaded, reason) => this.#evict(loaded, reason),
    };
    this.#ticker = new Ticker(services.clock, (codes) => tick(this.#loadedOf(codes), tickServices));
    services.ownership?.onLoss(() => this.#evictAll(ELSEWHERE));
  }

  get liveCount(): number {
    return this.#loaded.size;
  }

  isLive(code: string): boolean {
    return this.#loaded.has(code) || this.#busy.has(code);
  }

  /** Resolves to the room's code. The same token always gets the same room. */
  async create(newRoom: NewRoom): Promise<string> {
    const { clock, random } = this.#services;
    for (;;) {
      const now = clock.now();
      const room = createRoomState(newRoom, now, random);
      const snapshot = snapshotOf(room);
      const code = await this.#storage.use((journal) => journal.create(room.code, newRoom.tokenHash, snapshot, now));
      if (code) return code;
    }
  }

  /** Without opening the room, which would show a guesser that it exists. */
  async knowsToken(code: string, tokenHash: string): Promise<boolean> {
    const loaded = this.#loaded.get(code);
    if (loaded) return memberWithToken(loaded.live.room, tokenHash) !== undefined;
    const stored = await this.#storage.use((journal) => journal.load(code));
    return stored !== undefined && [stored.snapshot, ...stored.tail].some((text) => mentionsToken(text, tokenHash));
  }

  async open(code: string): Promise<LiveRoom> {
    await this.#services.ownership?.confirm();
    while (this.#busy.has(code)) await Promise.allSettled([this.#busy.get(code)]);
    return this.#loaded.get(code)?.live ?? this.#whileBusy([code], this.#load(code));
  }

  /** Deletes the rooms and all their rounds, then sends everyone in them away. */
  async delete(codes: readonly string[]): Promise<void> {
    const rooms = this.#loadedOf(codes);
    for (const loaded of rooms) this.#forget(loaded);
    let reason = STORAGE_UNAVAILABLE;
    try {
      await this.#whileBusy(
        codes,
        this.#storage.use((journal) => journal.delete(codes)),
      );
      reason = DELETED;
    } finally {
      for (const { live } of rooms) live.shut(reason);
    }
  }

  /** From now on no room is loaded. Returns how many connections each of those in memory has, by its code. */
  stopLoading(): Map<string, number> {
    this.#closed = true;
    return new Map([...this.#loaded].map(([code, { live }]) => [code, live.connections]));
  }

  /** Stores and confirms what has arrived for one room, and sends its people to another node. */
  letGo(code: string): void {
    this.#loaded.get(code)?.leaveAfterNextTick();
  }

  /** Stores and confirms what has arrived. Members stay stored as connected, which marks the outage as ours. */
  async close(beforeDismissing?: () => Promise<void>): Promise<void> {
    this.#closed = true;
    await this.#ticker.stop();
    await beforeDismissing?.();
    this.#evictAll(RESTARTING);
  }

  #loadedOf(codes: readonly string[]): LoadedRoom[] {
    return codes.map((code) => this.#loaded.get(code)).filter((loaded) => loaded !== undefined);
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
    if (this.#loaded.size >= LIMITS.liveRooms) {
      throw new RefusalError('server-full', 'This server has all the rooms it can hold. Try again in a minute.');
    }
    const { ownership } = this.#services;
    const claim = ownership && (await this.#claim(ownership, code));
    try {
      const stored = await this.#storage.use((journal) => journal.load(code));
      if (!stored) throw NO_SUCH_ROOM;
      const wake = (): void => this.#ticker.wake(code);
      const live = new LiveRoom(await Recorder.load(stored), stored.savedAt, this.#services, wake);
      await Promise.all([live.room.activity.prepare(), live.room.match?.prepare()]);
      if (this.#closed) throw RESTARTING;
      if (claim && !ownership.holds(claim)) throw ELSEWHERE;
      this.#loaded.set(code, new LoadedRoom(live, claim, this.#services.clock, wake));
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
    for (const loaded of this.#loaded.values()) this.#evict(loaded, reason);
  }

  #evict(loaded: LoadedRoom, reason: RefusalError): void {
    this.#forget(loaded);
    if (loaded.claim) this.#services.ownership?.release(loaded.code, loaded.claim);
    loaded.live.shut(reason);
  }

  #forget(loaded: LoadedRoom): void {
    loaded.cancelAlarm();
    const { code } = loaded;
    if (this.#loaded.get(code) === loaded) this.#loaded.delete(code);
  }
}
