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
  /** Set when the step is a single move, which has no parts. */
  readonly move: Move | undefined;
  parts(): readonly Step[];
}

const noParts = (): readonly Step[] => [];

export function hop(disk: number, from: number, to: number): Step {
  return { low: disk, high: disk + 1, to, length: 1n, move: Object.freeze([from, to]), parts: noParts };
}

export function transfer(low: number, high: number, to: number, length: bigint, parts: Step['parts']): Step {
  return { low, high, to, length, move: undefined, parts };
}

export function lengthOf(steps: readonly Step[]): bigint {
  return steps.reduce((sum, step) => sum + step.length, 0n);
}

export function stepsTimeline(start: Position, steps: readonly Step[]): Timeline {
  const length = lengthOf(steps);
  return {
    length,
    moves: (): Iterable<Move> => movesOf(steps),
    positionAt: (move: bigint | number): Position => seek(start, steps, checkedMoveNumber(move, length)),
  };
}

export function firstMove([step]: readonly Step[]): Move | undefined {
  return step && (step.move ?? firstMove(step.parts()));
}

/** With an explicit stack: `yield*` would pass every move up through each level of the tree. */
function* movesOf(steps: readonly Step[]): Generator<Move> {
  const waiting = steps.toReversed();
  for (let step = waiting.pop(); step; step = waiting.pop()) {
    if (step.move) {
      yield step.move;
      continue;
    }
    const parts = step.parts();
    for (let index = parts.length - 1; index >= 0; index--) {
      const part = parts[index];
      if (part) waiting.push(part);
    }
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
