import { Disk } from './disk.ts';
import { checkPosition, isSolved, type Move, makePuzzle, type Position, type Puzzle } from './puzzle.ts';
import { Rod } from './rod.ts';
import { afterMove, judgeMove, type MoveResult } from './rules.ts';

/** A puzzle being played. It only ever holds a legal position. */
export class TowerOfHanoi {
  readonly puzzle: Puzzle;
  readonly #rods: readonly Rod[];
  #position: Position;

  /** Begins at the puzzle's start, or goes on from `position`. */
  constructor(puzzle: Puzzle, position: Position = puzzle.start) {
    this.puzzle = makePuzzle(puzzle);
    checkPosition(puzzle, position);
    this.#position = Object.freeze([...position]);
    this.#rods = Array.from({ length: puzzle.rods }, (_, index) => {
      const rod = new Rod();
      for (let size = puzzle.disks; size >= 1; size--) if (position[size - 1] === index) rod.push(new Disk(size));
      return rod;
    });
  }

  /** Replaced by each move, never changed in place. */
  get position(): Position {
    return this.#position;
  }

  /** The disks on a rod, bottom first. */
  disksOn(rod: number): readonly Disk[] {
    return this.#rods[rod]?.disks ?? [];
  }

  /** A refusal changes nothing. */
  move(from: number, to: number): MoveResult {
    const move: Move = [from, to];
    const result = judgeMove(this.puzzle, this.#position, move);
    const disk = result.ok ? this.#rods[from]?.pop() : undefined;
    if (disk) {
      this.#rods[to]?.push(disk);
      this.#position = Object.freeze(afterMove(this.#position, move));
    }
    return result;
  }

  isSolved(): boolean {
    return isSolved(this.puzzle, this.#position);
  }
}
