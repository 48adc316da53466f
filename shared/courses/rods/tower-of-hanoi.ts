import { makePuzzle } from '../../puzzle/puzzle.ts';
import { readySolver } from '../../solver/solver-for.ts';
import { sideBySide } from '../drawing.ts';
import { MAX_DISK_SIZE } from './disk.ts';
import { IllegalArgumentException, requireWhole } from './exceptions.ts';
import { Rod } from './rod.ts';

export class TowerOfHanoi {
  readonly #rods: readonly Rod[];

  /** `width` rods, with `height` disks on the first. */
  constructor(width: number, height: number) {
    requireWhole('The width', width, 1);
    requireWhole('The height', height, 0, MAX_DISK_SIZE);
    this.#rods = Array.from({ length: width }, (_, index) => new Rod(height, index === 0 ? height : 0));
  }

  /** Rods count from 0. An illegal move prints a warning and changes nothing. */
  moveDisk(source: number, destination: number): void {
    const [from, to] = [this.#rod(source), this.#rod(destination)];
    if (from.compareTo(to) === 1) to.push(from.pop());
    else console.log('WARNING: Illegal move.');
  }

  isSolved(): boolean {
    return this.#rods.every((rod, index) => (index === this.#rods.length - 1 ? rod.isFull() : rod.isEmpty()));
  }

  toString(): string {
    return sideBySide(this.#rods.map(String))
      .map((pieces) => `${pieces.join('')}\n`)
      .join('');
  }

  /** Moves the top `number` disks by the three-step recursion, and prints the board after each move. */
  solve(number: number, source: number, destination: number, auxiliary: number): void {
    requireWhole('The number of disks', number, 0, MAX_DISK_SIZE);
    // Every index is checked before the first move, so that a wrong one changes nothing.
    for (const index of [source, destination, auxiliary]) this.#rod(index);
    if (number === 0) return;
    const indexOf = (rod: number): number => (rod === 0 ? source : rod === 2 ? destination : auxiliary);
    for (const [from, to] of readySolver(makePuzzle({ disks: number }), { method: 'recursive' }).moves()) {
      this.moveDisk(indexOf(from), indexOf(to));
      console.log(this.toString());
    }
  }

  #rod(index: number): Rod {
    const rod = Number.isInteger(index) ? this.#rods[index] : undefined;
    if (rod) return rod;
    throw new IllegalArgumentException(`A rod's index must be a whole number from 0 to ${this.#rods.length - 1}.`);
  }
}
