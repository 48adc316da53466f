import { Rod as ArrayStack } from '../../puzzle/rod.ts';
import { withMargins } from '../drawing.ts';
import { Disk } from './disk.ts';
import { IllegalStateException, NoSuchElementException, requireWhole } from './exceptions.ts';

export class Rod {
  readonly #disks = new ArrayStack<Disk>();
  readonly #maxHeight: number;
  #numberOfDisks = 0;

  /** Starts with the disks from `numberOfDisks`, at the bottom, to 1. */
  constructor(maxHeight: number, numberOfDisks: number) {
    requireWhole('The height', maxHeight, 0);
    requireWhole('The number of disks', numberOfDisks, 0, maxHeight);
    this.#maxHeight = maxHeight;
    for (let size = numberOfDisks; size >= 1; size--) this.push(new Disk(size));
  }

  /** Does not check the order of sizes. */
  push(disk: Disk): void {
    if (this.isFull()) throw new IllegalStateException('The rod is full.');
    this.#disks.push(disk);
    this.#numberOfDisks++;
  }

  pop(): Disk {
    const disk = this.peek();
    this.#disks.pop();
    this.#numberOfDisks--;
    return disk;
  }

  peek(): Disk {
    const { top } = this.#disks;
    if (top === undefined) throw new NoSuchElementException('The rod is empty.');
    return top;
  }

  isEmpty(): boolean {
    return this.#numberOfDisks === 0;
  }

  isFull(): boolean {
    return this.#numberOfDisks === this.#maxHeight;
  }

  /** Judges a move from this rod to the other: +1 if it is legal, -1 if not, 0 with no disk or no other rod. */
  compareTo(other: Rod | null): number {
    if (this.isEmpty() || !other) return 0;
    if (other === this || other.isFull()) return -1;
    return !other.isEmpty() && other.peek().compareTo(this.peek()) < 0 ? -1 : 1;
  }

  /** Top first, each row ending in a newline. */
  toString(): string {
    const { disks } = this.#disks;
    const rows = Array.from({ length: this.#maxHeight }, (_, place) => disks[place]?.toString() ?? '|');
    return rows
      .reverse()
      .map((row) => `${withMargins(row, this.#maxHeight - (row.length - 1) / 2)}\n`)
      .join('');
  }
}
