import { LIMITS } from '../../limits.ts';
import type { Position } from '../../puzzle/puzzle.ts';

const ROW = LIMITS.maxRods + 1;

/**
 * Numbers the positions of a classic puzzle, giving one number to all that differ only in which spare rod is which.
 *
 * The goal is labelled 0, and the other rods 1, 2… in order of first use, largest disk first. A rank is the place of
 * that string of labels in dictionary order. Large disks on the goal add nothing to it, so the ranks for fewer disks
 * are the first of the ranks for more.
 */
export class Ranking {
  readonly rods: number;
  readonly disks: number;
  /** How many ranks there are. */
  readonly count: number;
  readonly #ways: Int32Array;

  constructor(rods: number, disks: number) {
    this.rods = rods;
    this.disks = disks;
    this.#ways = new Int32Array((disks + 1) * ROW).fill(1);
    for (let left = 1; left <= disks; left++) {
      // Each larger disk has brought in one label at most, and the counts for more labels than that could overflow.
      for (let used = 1; used <= Math.min(rods, disks - left + 1); used++) {
        const onNewRod = used < rods ? this.ways(left - 1, used + 1) : 0;
        this.#ways[left * ROW + used] = used * this.ways(left - 1, used) + onNewRod;
      }
    }
    this.count = this.ways(disks, 1);
  }

  /** The ways to place the `left` smallest disks once `used` labels are in use, counting the goal's. */
  ways(left: number, used: number): number {
    return this.#ways[left * ROW + used] ?? 0;
  }

  /** The position may have fewer disks than the ranking. */
  rank(position: Position, goal: number): number {
    const rodsByLabel = [goal];
    let rank = 0;
    for (let disk = position.length - 1; disk >= 0; disk--) {
      const rod = position[disk] ?? goal;
      const ways = this.ways(disk, rodsByLabel.length);
      if (!rodsByLabel.includes(rod)) rodsByLabel.push(rod);
      rank += rodsByLabel.indexOf(rod) * ways;
    }
    return rank;
  }
}
