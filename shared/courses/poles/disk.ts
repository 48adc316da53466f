import { atLeastOne, oneCharacter } from './clamp.ts';

export class Disk {
  readonly #size: number;
  readonly #drawing: string;

  constructor(size: number, diskChar: string = '*', poleChar: string = '|') {
    this.#size = atLeastOne(size);
    const side = oneCharacter(diskChar, '*').repeat(this.#size);
    this.#drawing = side + oneCharacter(poleChar, '|') + side;
    Object.freeze(this);
  }

  getSize(): number {
    return this.#size;
  }

  toString(): string {
    return this.#drawing;
  }
}
