import { Rod } from '../../puzzle/rod.ts';
import { withMargins } from '../drawing.ts';
import { atLeastOne, oneCharacter } from './clamp.ts';
import { Disk } from './disk.ts';

export class Pole {
  readonly #stack = new Rod<Disk>();
  readonly #maxNumberOfDisks: number;
  readonly #maxDiskSize: number;
  readonly #poleChar: string;

  constructor(maxNumberOfDisks: number, maxDiskSize: number = maxNumberOfDisks, poleChar: string = '|') {
    this.#maxNumberOfDisks = atLeastOne(maxNumberOfDisks);
    this.#maxDiskSize = atLeastOne(maxDiskSize);
    this.#poleChar = oneCharacter(poleChar, '|');
  }

  getMaxNumberOfDisks(): number {
    return this.#maxNumberOfDisks;
  }

  getMaxDiskSize(): number {
    return this.#maxDiskSize;
  }

  getNumberOfDisks(): number {
    return this.#stack.height;
  }

  peekTopDisk(): Disk | null {
    return this.#stack.top ?? null;
  }

  removeDisk(): Disk | null {
    return this.#stack.pop() ?? null;
  }

  /** False if the pole is full, or the disk too large or null. Does not check the order of sizes. */
  addDisk(disk: Disk | null): boolean {
    if (!(disk instanceof Disk) || disk.getSize() > this.#maxDiskSize) return false;
    if (this.#stack.height === this.#maxNumberOfDisks) return false;
    this.#stack.push(disk);
    return true;
  }

  /** The tip, a line for each place, and the base, with no newline after it. */
  toString(): string {
    const { disks } = this.#stack;
    const lines = Array.from({ length: this.#maxNumberOfDisks + 1 }, (_, place) => {
      const disk = disks[place];
      return withMargins(disk?.toString() ?? this.#poleChar, this.#maxDiskSize - (disk?.getSize() ?? 0));
    });
    return [...lines.reverse(), '='.repeat(2 * this.#maxDiskSize + 1)].join('\n');
  }
}
