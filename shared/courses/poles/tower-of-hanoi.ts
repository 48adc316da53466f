import { sideBySide, withMargins } from '../drawing.ts';
import { atLeastOne } from './clamp.ts';
import { Disk } from './disk.ts';
import { Pole } from './pole.ts';

const POLE_NUMBERS = [1, 2, 3];

/** The physical toy: it lets a larger disk rest on a smaller one, and leaves the rule to whoever plays. */
export class TowerOfHanoi {
  readonly #numberOfDisks: number;
  readonly #poles = new Map<number, Pole>();

  constructor(numberOfDisks: number = 7) {
    this.#numberOfDisks = atLeastOne(numberOfDisks);
    this.reset();
  }

  /** Null for an empty or invalid pole. Poles count from 1. */
  peekTopDisk(pole: number): Disk | null {
    return this.#poles.get(pole)?.peekTopDisk() ?? null;
  }

  /** -1 for an invalid pole. */
  getNumberOfDisks(pole: number): number {
    return this.#poles.get(pole)?.getNumberOfDisks() ?? -1;
  }

  /** False for an invalid pole or an empty source. */
  move(from: number, to: number): boolean {
    const [source, target] = [this.#poles.get(from), this.#poles.get(to)];
    return source && target ? target.addDisk(source.removeDisk()) : false;
  }

  reset(): void {
    for (const number of POLE_NUMBERS) this.#poles.set(number, new Pole(this.#numberOfDisks));
    for (let size = this.#numberOfDisks; size >= 1; size--) this.#poles.get(1)?.addDisk(new Disk(size));
  }

  /** The pole numbers, then the poles, with no newline after the base. */
  toString(): string {
    const numbers = POLE_NUMBERS.map((number) => withMargins(String(number), this.#numberOfDisks));
    const lines = [numbers, ...sideBySide(Array.from(this.#poles.values(), String))];
    return lines.map((pieces, index) => pieces.join(index === lines.length - 1 ? '=' : ' ')).join('\n');
  }
}
