import type { RefusalError } from '../../shared/refusals.ts';
import { ELSEWHERE, INTERNAL, RESTARTING, STORAGE_UNAVAILABLE } from '../errors.ts';
import type { Metrics } from '../metrics.ts';
import type { Commit } from '../storage/commit.ts';
import type { RoomServices } from './live-room.ts';
import type { Resident } from './resident.ts';

/** So many players are served only every few ticks, and then it is only a projector that waits for the next. */
const HALL = 50;
const BEAT_MS = { busy: 60, halls: 88 } as const;

export interface TickServices extends RoomServices {
  readonly metrics: Metrics;
  /** False once it has been evicted or deleted, as can happen during a commit. */
  isHere(resident: Resident): boolean;
  evict(resident: Resident, reason: RefusalError): void;
}

/** Decide, commit, then broadcast. Resolves to the longest that the next tick may wait. */
export async function tick(residents: readonly Resident[], services: TickServices): Promise<number> {
  const { clock } = services;
  const commits: Commit[] = [];
  const now = clock.now();
  forEach(residents, services, ({ live, claim }) => {
    const commit = live.decideInbox(now);
    if (commit) commits.push(claim ? { claim, ...commit } : commit);
  });

  if (commits.length > 0) {
    // A room that is not stored is ahead of the database. Its clients come back to what was, and resend the rest.
    const unstored = new Map(await store(commits, now, services));
    for (const resident of residents) {
      const reason = unstored.get(resident.code);
      if (reason) services.evict(resident, reason);
    }
  }

  forEach(residents, services, (resident) => {
    resident.live.publish(clock.now());
    if (!resident.scheduleNextTick()) services.evict(resident, RESTARTING);
  });
  return residents.every(({ live }) => live.room.members.size >= HALL) ? BEAT_MS.halls : BEAT_MS.busy;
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
  } catch {
    if (commits.length === 1 || !storage.healthy) return commits.map(({ code }) => [code, STORAGE_UNAVAILABLE]);
    // The database works, so some room is at fault. Halving finds it, and stores the others.
    const half = commits.length >> 1;
    return [
      ...(await store(commits.slice(0, half), now, services)),
      ...(await store(commits.slice(half), now, services)),
    ];
  }
}

/** A fault in one room evicts that room, and disturbs no other. */
function forEach(residents: readonly Resident[], services: TickServices, step: (resident: Resident) => void): void {
  for (const resident of residents) {
    try {
      if (services.isHere(resident)) step(resident);
    } catch (error) {
      services.log.error({ err: error }, 'a room failed and will be reloaded');
      services.evict(resident, INTERNAL);
    }
  }
}
