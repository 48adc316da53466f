// The tables of moves left on four rods or more. One serves every goal, and every smaller number of disks.
import type { Position } from '../../puzzle/puzzle.ts';
import { nextTurn } from '../next-turn.ts';
import { Ranking } from './ranking.ts';
import { Search } from './search.ts';

export class Table {
  readonly ranking: Ranking;
  /** Moves left, by rank. */
  readonly distances: Uint8Array;

  constructor(ranking: Ranking, distances: Uint8Array) {
    this.ranking = ranking;
    this.distances = distances;
  }

  distance(position: Position, goal: number): number {
    const distance = this.distances[this.ranking.rank(position, goal)];
    if (distance === undefined) throw new Error(`This table holds only ${this.ranking.disks} disks.`);
    return distance;
  }
}

/** In the search's units of work. Slices start small, because code runs many times slower until it is compiled. */
const SLICE = { first: 20_000, growth: 1.15, most: 1_500_000 } as const;

/** By number of rods: the largest table finished. */
const built = new Map<number, Table>();
const building = new Set<{ readonly rods: number; readonly disks: number; readonly done: Promise<void> }>();

export function builtTable(rods: number, disks: number): Table | undefined {
  const table = built.get(rods);
  return table && table.ranking.disks >= disks ? table : undefined;
}

export async function ensureTable(rods: number, disks: number): Promise<void> {
  if (builtTable(rods, disks)) return;
  // A small table does not wait for a large one that happens to be on its way: a room is waiting to start.
  for (const job of building) if (job.rods === rods && job.disks === disks) return job.done;
  const job = { rods, disks, done: build(rods, disks).finally(() => building.delete(job)) };
  building.add(job);
  return job.done;
}

/** Blocks until it is built, so it is for small tables only. */
export function tableAtOnce(rods: number, disks: number): Table {
  const ready = builtTable(rods, disks);
  if (ready) return ready;
  const ranking = new Ranking(rods, disks);
  const search = new Search(ranking);
  while (!search.finished) search.advance(SLICE.most);
  const table = new Table(ranking, search.distances);
  built.set(rods, table);
  return table;
}

async function build(rods: number, disks: number): Promise<void> {
  await nextTurn();
  const ranking = new Ranking(rods, disks);
  const search = new Search(ranking);
  for (let budget: number = SLICE.first; !search.finished; budget = Math.min(SLICE.most, budget * SLICE.growth)) {
    await nextTurn();
    if (builtTable(rods, disks)) return;
    search.advance(Math.ceil(budget));
  }
  if (!builtTable(rods, disks)) built.set(rods, new Table(ranking, search.distances));
}
