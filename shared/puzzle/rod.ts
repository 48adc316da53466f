import type { Disk } from './disk.ts';

/** A stack of disks. It knows no rules: whoever owns the rods judges the moves. */
export class Rod<Item = Disk> {
  readonly #stack: Item[] = [];

  get height(): number {
    return this.#stack.length;
  }

  get top(): Item | undefined {
    return this.#stack.at(-1);
  }

  /** Bottom first. */
  get disks(): readonly Item[] {
    return [...this.#stack];
  }

  push(disk: Item): void {
    this.#stack.push(disk);
  }

  pop(): Item | undefined {
    return this.#stack.pop();
  }
}
