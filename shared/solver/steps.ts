// A solution as a tree of steps that know their lengths, so that a seek skips whole branches.
import type { Move, Position } from '../puzzle/puzzle.ts';
import { checkedMoveNumber } from './move-number.ts';
import type { Timeline } from './solver.ts';

/** Takes the disks at indexes `low` up to but not including `high`, which stand together, to the rod `to`. */
export interface Step {
  readonly low: number;
  readonly high: number;
  readonly to: number;
  readonly length: bigint;
  /** Spelled out for a single move, which has no parts, and for short steps, which stream faster that way. */
  readonly moves: readonly Move[] | undefined;
  parts(): readonly Step[];
}

const LONGEST_SPELLED_OUT = 100n;

const noParts = (): readonly Step[] => [];

export function hop(disk: number, from: number, to: number): Step {
  return { low: disk, high: disk + 1, to, length: 1n, moves: [Object.freeze([from, to])], parts: noParts };
}

export function transfer(low: number, high: number, to: number, parts: readonly Step[]): Step {
  const length = lengthOf(parts);
  const moves = length <= LONGEST_SPELLED_OUT ? [...new MoveStream(parts)] : undefined;
  return { low, high, to, length, moves, parts: (): readonly Step[] => parts };
}

export function lengthOf(steps: readonly Step[]): bigint {
  return steps.reduce((sum, step) => sum + step.length, 0n);
}

export function stepsTimeline(start: Position, steps: readonly Step[]): Timeline {
  const length = lengthOf(steps);
  return {
    length,
    moves: (): Iterable<Move> => new MoveStream(steps),
    positionAt: (move: bigint | number): Position => seek(start, steps, checkedMoveNumber(move, length)),
  };
}

export function firstMove([step]: readonly Step[]): Move | undefined {
  return step && (step.moves?.[0] ?? firstMove(step.parts()));
}

/** An explicit stack, and no generator: `yield*` would pass every move up the tree, and even `yield` halves the speed. */
class MoveStream implements IterableIterator<Move> {
  readonly #waiting: Step[];
  #moves: readonly Move[] = [];
  #index = 0;

  constructor(steps: readonly Step[]) {
    this.#waiting = steps.toReversed();
  }

  next(): IteratorResult<Move> {
    if (this.#index >= this.#moves.length) this.#refill();
    const move = this.#moves[this.#index++];
    return move ? { done: false, value: move } : { done: true, value: undefined };
  }

  [Symbol.iterator](): this {
    return this;
  }

  #refill(): void {
    let step = this.#waiting.pop();
    for (; step && !step.moves; step = this.#waiting.pop()) this.#waiting.push(...step.parts().toReversed());
    this.#moves = step?.moves ?? [];
    this.#index = 0;
  }
}

function seek(start: Position, steps: readonly Step[], move: bigint): Position {
  const position = [...start];
  let parts = steps;
  let left = move;
  while (left > 0n) {
    for (const part of parts) {
      if (part.length > left) {
        parts = part.parts();
        break;
      }
      position.fill(part.to, part.low, part.high);
      left -= part.length;
    }
  }
  return Object.freeze(position);
}
