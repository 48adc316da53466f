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
  /** Scratch: the label of each rod. */
  readonly #labels: Int8Array;

  constructor(rods: number, disks: number) {
    this.rods = rods;
    this.disks = disks;
    this.#labels = new Int8Array(rods);
    this.#ways = new Int32Array((disks + 1) * (rods + 1)).fill(1);
    for (let left = 1; left <= disks; left++) {
      // Each larger disk has brought in one label at most, and other counts could overflow.
      for (let used = 1; used <= Math.min(rods, disks - left + 1); used++) {
        const onNewRod = used < rods ? this.ways(left - 1, used + 1) : 0;
        this.#ways[left * (rods + 1) + used] = used * this.ways(left - 1, used) + onNewRod;
      }
    }
    this.count = this.ways(disks, 1);
  }

  /** The ways to place the `left` smallest disks once `used` labels are in use, counting the goal's. */
  ways(left: number, used: number): number {
    return this.#ways[left * (this.rods + 1) + used] ?? 0;
  }

  /** The position may have fewer disks than the ranking. */
  rank(position: ArrayLike<number>, goal: number): number {
    const labels = this.#labels;
    for (let rod = 0; rod < labels.length; rod++) labels[rod] = -1;
    labels[goal] = 0;
    let used = 1;
    let rank = 0;
    for (let disk = position.length - 1; disk >= 0; disk--) {
      const rod = position[disk] ?? goal;
      const ways = this.ways(disk, used);
      if (labels[rod] === -1) labels[rod] = used++;
      rank += (labels[rod] ?? 0) * ways;
    }
    return rank;
  }
}
