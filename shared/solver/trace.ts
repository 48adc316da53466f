// A solver's run as a lesson shows it, in numbered steps. Links and stored rooms hold these numbers: never change them.
//
// Step 0 is before anything, and step k is just after the k-th event. The events are, in the order in which they happen:
// - recursive: every call, move and return. The base case is one disk, which is moved. A larger tower makes a call, a
//   move and a call. So m moves take 3m steps.
// - frame-stewart: the same, but a larger tower makes three calls and no move of its own. So m moves take 4m - 1 steps.
// - iterative: the moves alone.
import { formatNumber } from '../format.ts';
import type { Puzzle } from '../puzzle/puzzle.ts';
import { type Arguments, type Call, makeCall, pathAt, pathTo } from './calls.ts';
import { towerRod } from './methods.ts';
import { checkedMoveNumber } from './move-number.ts';
import type { Method } from './solver.ts';

export const LESSON_LANGUAGES = ['pseudocode', 'python', 'java', 'javascript'] as const;
export type LessonLanguage = (typeof LESSON_LANGUAGES)[number];

export const LESSON_METHODS = ['recursive', 'iterative', 'frame-stewart'] as const;

export interface Trace {
  /** Steps run from 0, before anything, to this one, after the last return. */
  readonly length: bigint;
  readonly moveCount: bigint;
  /** The moves that have been made at that step. */
  movesAt(step: bigint): bigint;
  /** The first step at which that many moves have been made. */
  stepOfMove(move: bigint): bigint;
}

/** Throws a RangeError unless a lesson can show that method on that puzzle. */
export function traceOf(puzzle: Puzzle, method: Method): Trace {
  const root = outermostCall(puzzle, method);
  const moveCount = root?.moveCount ?? 2n ** BigInt(puzzle.disks) - 1n;
  const length = root?.returnsAt ?? moveCount;
  return {
    length,
    moveCount,
    movesAt(step: bigint): bigint {
      if (step < 0n || step > length) throw new RangeError(`The step must be from 0 to ${formatNumber(length)}.`);
      if (!root || step === 0n) return step;
      const call = pathAt(root, step).innermost;
      if (step === call.calledAt) return call.movesBefore;
      return step === call.returnsAt ? call.movesBefore + call.moveCount : ownMove(call);
    },
    stepOfMove(wanted: bigint): bigint {
      const move = checkedMoveNumber(wanted, moveCount);
      if (!root || move === 0n) return move;
      const call = pathTo(root, (it) => it.movesBefore < move && move <= it.movesBefore + it.moveCount).innermost;
      return (call.calledAt + call.returnsAt) / 2n;
    },
  };
}

/** How far a playing lesson has come from its anchor, at `speed` moves a second. The caller stops it at the end. */
export function stepsPlayed(trace: Trace, speed: number, elapsedMs: number): bigint {
  const seconds = Math.max(0, elapsedMs) / 1000;
  return BigInt(Math.floor((seconds * speed * Number(trace.length)) / Number(trace.moveCount)));
}

/** Undefined for the iterative method, which makes no calls. */
export function outermostCall(puzzle: Puzzle, method: Method): Call | undefined {
  if (!LESSON_METHODS.some((allowed) => allowed === method)) {
    throw new RangeError('The method of a lesson must be recursive, iterative or frame-stewart.');
  }
  const given = argumentsOf(puzzle, method);
  return method === 'recursive' || method === 'frame-stewart'
    ? makeCall({ ...given, method, skipped: 0 }, 1n, 0n)
    : undefined;
}

/** What the program is started with. The textbook methods use one spare rod however many there are. */
export function argumentsOf({ rods, disks, rule, start, goal }: Puzzle, method: Method): Arguments {
  const source = towerRod(start);
  if (rule !== 'classic') throw new RangeError('A lesson must use the classic rule.');
  if (source === undefined || source === goal) {
    throw new RangeError('A lesson must start from a full tower, on a rod that is not the goal.');
  }
  const spares = Array.from({ length: rods }, (_, rod) => rod).filter((rod) => rod !== source && rod !== goal);
  const auxiliary = method === 'frame-stewart' ? spares : spares.slice(0, 1);
  return { number: disks, source, destination: goal, auxiliary };
}

/** A call is symmetrical, so its own move is the middle one, and comes at its middle step. */
function ownMove({ movesBefore, moveCount }: Call): bigint {
  return movesBefore + (moveCount + 1n) / 2n;
}
