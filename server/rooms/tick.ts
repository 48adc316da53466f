// One tick decides the requests of every room that has any, stores them in one commit, and then broadcasts.
import { RefusalError } from '../../shared/refusals.ts';
import { type Clock, endTurn } from '../clock.ts';
import { ELSEWHERE, INTERNAL, RESTARTING, STORAGE_UNAVAILABLE } from '../errors.ts';
import type { Metrics } from '../metrics.ts';
import { type Commit, isHeavy } from '../storage/commit.ts';
import type { RoomServices } from './live-room.ts';
import type { LoadedRoom } from './loaded-room.ts';

/** A room this large is served only every few ticks anyway, so while all rooms are large, ticks can be rarer. */
const LARGE_ROOM = 50;
const LONGEST_GAP_MS = { usual: 60, largeRooms: 88 } as const;
const GAP_PER_WAKE_MS = 10;

export interface TickServices extends RoomServices {
  readonly metrics: Metrics;
  /** False once it has been evicted or deleted, as can happen during a commit. */
  isHere(loaded: LoadedRoom): boolean;
  evict(loaded: LoadedRoom, reason: RefusalError): void;
}

/** Decide, commit, then broadcast. Resolves to the longest that the next tick may wait. */
export async function tick(rooms: readonly LoadedRoom[], services: TickServices): Promise<number> {
  const { clock } = services;
  const commits: Commit[] = [];
  const now = clock.now();
  forEach(rooms, services, ({ live, claim }) => {
    const commit = live.decideInbox(now);
    if (commit) commits.push(claim ? { claim, ...commit } : commit);
  });

  if (commits.length > 0) {
    const isSlow = commits.some(isHeavy);
    if (isSlow) await endTurn();
    // A room that is not stored is ahead of the database. Its clients come back to what was, and resend the rest.
    const unstored = new Map(await store(commits, now, services));
    for (const loaded of rooms) {
      const reason = unstored.get(loaded.code);
      if (reason) services.evict(loaded, reason);
    }
    if (isSlow) await endTurn();
  }

  forEach(rooms, services, (loaded) => {
    loaded.live.publish(clock.now());
    if (!loaded.scheduleNextTick()) services.evict(loaded, RESTARTING);
  });
  return rooms.every(({ live }) => live.room.members.size >= LARGE_ROOM)
    ? LONGEST_GAP_MS.largeRooms
    : LONGEST_GAP_MS.usual;
}

/** Resolves to the rooms that were not stored, each with the reason. */
async function store(
  commits: readonly Commit[],
  now: number,
  services: TickServices,
): Promise<[string, RefusalError][]> {
  const { storage, metrics, log } = services;
  try {
    const began = performance.now();
    const refused = await storage.use((journal) => journal.commit(commits, now));
    metrics.commitSeconds.observe((performance.now() - began) / 1000);
    metrics.moves.inc(commits.reduce((sum, { code, moves }) => sum + (refused.has(code) ? 0 : moves), 0));
    if (refused.size > 0) log.warn({ rooms: refused.size }, 'writes were refused for rooms that have another owner');
    return [...refused].map((code) => [code, ELSEWHERE]);
  } catch (error) {
    const reason = error instanceof RefusalError ? error : STORAGE_UNAVAILABLE;
    if (commits.length === 1 || !storage.healthy) return commits.map(({ code }) => [code, reason]);
    // The database works, so some room is at fault. Halving finds it, and stores the others.
    const half = commits.length >> 1;
    return [
      ...(await store(commits.slice(0, half), now, services)),
      ...(await store(commits.slice(half), now, services)),
    ];
  }
}

/** A fault in one room evicts that room, and disturbs no other. */
function forEach(rooms: readonly LoadedRoom[], services: TickServices, step: (loaded: LoadedRoom) => void): void {
  for (const loaded of rooms) {
    try {
      if (services.isHere(loaded)) step(loaded);
    } catch (error) {
      services.log.error({ err: error }, 'a room failed and will be reloaded');
      services.evict(loaded, INTERNAL);
    }
  }
}

/** Must not reject. Resolves to the longest that the next tick may wait, from the start of this one. */
type Tick<Item> = (items: readonly Item[]) => Promise<number>;

/** Schedules the ticks of all rooms. Ticks never overlap; a quiet server ticks at once, and a busy one as seldom as it may. */
export class Ticker<Item> {
  readonly #clock: Clock;
  readonly #tick: Tick<Item>;
  readonly #pending = new Set<Item>();
  #wakes = 0;
  #lastAt = 0;
  #gapMs = 0;
  #cancelTimer: (() => void) | undefined;
  #running: Promise<void> | undefined;
  #stopped = false;

  constructor(clock: Clock, tick: Tick<Item>) {
    this.#clock = clock;
    this.#tick = tick;
  }

  wake(item: Item): void {
    this.#pending.add(item);
    this.#wakes++;
    this.#arm();
  }

  /** Runs one last tick for whatever is pending. */
  async stop(): Promise<void> {
    this.#stopped = true;
    this.#cancelTimer?.();
    await this.#running;
    await this.#run();
  }

  #arm(): void {
    if (this.#stopped || this.#cancelTimer || this.#running || this.#pending.size === 0) return;
    // A clock that has been put back must not stop the ticks.
    this.#cancelTimer = this.#clock.after(this.#gapMs - Math.max(0, this.#clock.now() - this.#lastAt), () => {
      this.#cancelTimer = undefined;
      this.#running = this.#run().then(() => {
        this.#running = undefined;
        this.#arm();
      });
    });
  }

  async #run(): Promise<void> {
    const items = [...this.#pending];
    const wakes = this.#wakes;
    this.#lastAt = this.#clock.now();
    this.#pending.clear();
    this.#wakes = 0;
    this.#gapMs = Math.min(await this.#tick(items), wakes * GAP_PER_WAKE_MS);
  }
}
