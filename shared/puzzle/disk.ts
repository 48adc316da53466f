export class Disk {
  /** 1 is the smallest. */
  readonly size: number;

  constructor(size: number) {
    if (!Number.isInteger(size) || size < 1) throw new RangeError("A disk's size must be a whole number from 1 up.");
    this.size = size;
    Object.freeze(this);
  }
}
