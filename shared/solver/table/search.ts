import { Cursor } from './cursor.ts';
import type { Ranking } from './ranking.ts';

const UNSEEN = 255;

/** There is no clock here, so work is counted instead, in units of reading one entry of the table. */
const COST = { position: 40, neighbour: 15 } as const;

/**
 * Breadth-first search from the goal, a slice at a time. Classic moves can all be taken back, so none needs reversing.
 * It keeps no queue, which would be four times the size of the table: each pass expands what the pass before found.
 */
export class Search {
  /** Moves left, by rank. */
  readonly distances: Uint8Array;
  readonly #cursor: Cursor;
  #unseen: number;
  #depth = 0;
  #nextRank = 0;

  constructor(ranking: Ranking) {
    this.distances = new Uint8Array(ranking.count).fill(UNSEEN, 1);
    this.#cursor = new Cursor(ranking);
    this.#unseen = ranking.count - 1;
  }

  get finished(): boolean {
    return this.#unseen === 0;
  }

  /** Works until the budget is spent or the pass is over. */
  advance(budget: number): void {
    const { distances } = this;
    const depth = this.#depth;
    let rank = this.#nextRank;
    for (let left = budget; left > 0 && rank < distances.length; ) {
      const found = distances.indexOf(depth, rank);
      const next = found < 0 ? distances.length : found + 1;
      left -= next - rank;
      if (found >= 0) left -= COST.position + COST.neighbour * this.#expand(found);
      rank = next;
    }
    this.#nextRank = rank % distances.length;
    if (rank === distances.length) this.#depth++;
  }

  /** Returns the number of neighbours. */
  #expand(rank: number): number {
    const { distances } = this;
    const cursor = this.#cursor;
    cursor.moveTo(rank);
    const count = cursor.findNeighbours();
    for (let index = 0; index < count; index++) {
      const neighbour = cursor.neighbours[index] ?? rank;
      if (distances[neighbour] !== UNSEEN) continue;
      distances[neighbour] = this.#depth + 1;
      this.#unseen--;
    }
    return count;
  }
}
