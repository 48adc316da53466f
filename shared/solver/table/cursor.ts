import type { Ranking } from './ranking.ts';

/**
 * One position of a ranking, with rods named by their labels, and the ranks of the positions a move away.
 * A search visits millions, so it allocates nothing and redoes only the part of a rank that changes.
 */
export class Cursor {
  /** Filled by `findNeighbours`. */
  readonly neighbours: Int32Array;
  readonly #ranking: Ranking;
  #rank = 0;
  /** By disk. */
  readonly #labels: Int32Array;
  /** By disk: how many labels the larger disks use. */
  readonly #used: Int32Array;
  /** By disk: what the larger disks add to the rank. */
  readonly #bases: Int32Array;
  /** Scratch, by label. */
  readonly #relabelled: Int32Array;

  constructor(ranking: Ranking) {
    this.#ranking = ranking;
    this.neighbours = new Int32Array(ranking.rods * ranking.rods);
    this.#labels = new Int32Array(ranking.disks);
    this.#used = new Int32Array(ranking.disks).fill(1);
    this.#bases = new Int32Array(ranking.disks);
    this.#relabelled = new Int32Array(ranking.rods);
  }

  /** Near ranks differ only in their smallest disks, so the others stay where they are. */
  moveTo(rank: number): void {
    const ranking = this.#ranking;
    const bases = this.#bases;
    const usedBelow = this.#used;
    let disk = 0;
    let rest = rank - (bases[0] ?? 0);
    while (rest < 0 || rest >= ranking.ways(disk + 1, usedBelow[disk] ?? 0)) rest = rank - (bases[++disk] ?? 0);
    for (let used = usedBelow[disk] ?? 0; disk >= 0; disk--) {
      bases[disk] = rank - rest;
      usedBelow[disk] = used;
      const ways = ranking.ways(disk, used);
      const label = Math.min(used, (rest / ways) | 0);
      this.#labels[disk] = label;
      rest -= label * ways;
      if (label === used) used++;
    }
    this.#rank = rank;
  }

  /** Returns how many of `neighbours` it filled. */
  findNeighbours(): number {
    const ranking = this.#ranking;
    const labels = this.#labels;
    const { neighbours } = this;
    // All empty spare rods are alike, so one stands for them all.
    const inUse = Math.max(this.#used[0] ?? 0, (labels[0] ?? 0) + 1);
    const targets = Math.min(inUse + 1, ranking.rods);
    let count = 0;
    // A bit for each rod that holds no disk as small as the one in hand.
    let open = (1 << targets) - 1;
    for (let disk = 0; disk < labels.length && (open & (open - 1)) !== 0; disk++) {
      const from = labels[disk] ?? 0;
      if ((open & (1 << from)) === 0) continue;
      open ^= 1 << from;
      const used = this.#used[disk] ?? 0;
      const ways = ranking.ways(disk, used);
      for (let left = open; left !== 0; left &= left - 1) {
        const to = 31 - Math.clz32(left & -left);
        // Where larger disks have fixed the labels of both rods, only this disk's term of the rank changes.
        neighbours[count++] = from < used && to < used ? this.#rank + (to - from) * ways : this.#rankAfter(disk, to);
      }
    }
    return count;
  }

  #rankAfter(moved: number, to: number): number {
    const ranking = this.#ranking;
    const relabelled = this.#relabelled;
    const fixed = this.#used[moved] ?? 0;
    let rank = this.#bases[moved] ?? 0;
    let used = fixed;
    let seen = 0;
    for (let disk = moved; disk >= 0; disk--) {
      const rod = disk === moved ? to : (this.#labels[disk] ?? 0);
      const ways = ranking.ways(disk, used);
      if (rod >= fixed && (seen & (1 << rod)) === 0) {
        seen |= 1 << rod;
        relabelled[rod] = used++;
      }
      rank += ways * (rod < fixed ? rod : (relabelled[rod] ?? 0));
    }
    return rank;
  }
}
