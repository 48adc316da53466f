// Breadth-first search from the goal. It keeps no queue, which would be four times the size of the table: each pass
// over the table expands the positions that the pass before found. The inner loops allocate nothing.
import type { Ranking } from './ranking.ts';

const UNSEEN = 255;

/**
 * What to charge a slice, in units of reading one entry of the table. There is no clock here, so work is counted.
 * A position has about as many moves as there are pairs of rods in use.
 */
const COST = { position: 60, shiftedMove: 10, relabelledMove: 50 } as const;

export class Search {
  /** Moves left, by rank. */
  readonly distances: Uint8Array;
  readonly #ranking: Ranking;
  #unseen: number;
  #depth = 0;
  #cursor = 0;
  // The position being expanded, with rods named by their labels.
  readonly #position: number[];
  /** By disk: how many labels the larger disks use. */
  readonly #usedBelow: Int32Array;
  /** By rod: the index of its top disk, or the number of disks if it is empty. */
  readonly #tops: Int32Array;

  constructor(ranking: Ranking) {
    this.#ranking = ranking;
    this.distances = new Uint8Array(ranking.count).fill(UNSEEN, 1);
    this.#unseen = ranking.count - 1;
    this.#position = Array.from({ length: ranking.disks }, () => 0);
    this.#usedBelow = new Int32Array(ranking.disks);
    this.#tops = new Int32Array(ranking.rods);
  }

  get finished(): boolean {
    return this.#unseen === 0;
  }

  advance(budget: number): void {
    const { distances } = this;
    let left = budget;
    while (left > 0 && this.#unseen > 0) {
      const depth = this.#depth;
      const end = Math.min(distances.length, this.#cursor + left);
      let rank = this.#cursor;
      while (rank < end && distances[rank] !== depth) rank++;
      left -= rank - this.#cursor;
      if (rank < end) left -= this.#expand(rank++);
      this.#cursor = rank < distances.length ? rank : 0;
      if (this.#cursor === 0) this.#depth++;
    }
  }

  /** Marks every position that is one move away, and returns the cost. Classic moves can all be taken back. */
  #expand(rank: number): number {
    const ranking = this.#ranking;
    const position = this.#position;
    const tops = this.#tops;
    const used = this.#unrank(rank);
    // All empty spare rods are alike, so one stands for them all.
    const targets = Math.min(used + 1, ranking.rods);
    let cost = COST.position;
    for (let from = 0; from < used; from++) {
      const disk = tops[from] ?? ranking.disks;
      if (disk === ranking.disks) continue;
      const usedBelow = this.#usedBelow[disk] ?? 0;
      for (let to = 0; to < targets; to++) {
        if ((tops[to] ?? 0) <= disk) continue;
        if (from < usedBelow && to < usedBelow) {
          // Larger disks have fixed the labels of both rods, so only this disk's term of the rank changes.
          this.#mark(rank + (to - from) * ranking.ways(disk, usedBelow));
          cost += COST.shiftedMove;
        } else {
          position[disk] = to;
          this.#mark(ranking.rank(position, 0));
          position[disk] = from;
          cost += COST.relabelledMove;
        }
      }
    }
    return cost;
  }

  /** Lays out the position of a rank, and returns how many labels it uses. */
  #unrank(rank: number): number {
    const ranking = this.#ranking;
    const tops = this.#tops;
    for (let rod = 0; rod < tops.length; rod++) tops[rod] = ranking.disks;
    let rest = rank;
    let used = 1;
    for (let disk = ranking.disks - 1; disk >= 0; disk--) {
      const ways = ranking.ways(disk, used);
      const label = Math.min(used, (rest / ways) | 0);
      rest -= label * ways;
      this.#position[disk] = label;
      this.#usedBelow[disk] = used;
      tops[label] = disk;
      if (label === used) used++;
    }
    return used;
  }

  #mark(rank: number): void {
    if (this.distances[rank] !== UNSEEN) return;
    this.distances[rank] = this.#depth + 1;
    this.#unseen--;
  }
}
