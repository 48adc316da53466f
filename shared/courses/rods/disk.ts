import { requireWhole } from './exceptions.ts';

/** A size is drawn as one digit. */
export const MAX_DISK_SIZE = 9;

export class Disk {
  readonly #size: number;

  constructor(size: number) {
    requireWhole("A disk's size", size, 1, MAX_DISK_SIZE);
    this.#size = size;
    Object.freeze(this);
  }

  /** +1 if this disk is larger, -1 if it is smaller, 0 if they are equal or there is no other. */
  compareTo(other: Disk | null): number {
    return other ? Math.sign(this.#size - other.#size) : 0;
  }

  /** `<==3==>` */
  toString(): string {
    const side = '='.repeat(this.#size - 1);
    return `<${side}${this.#size}${side}>`;
  }
}
