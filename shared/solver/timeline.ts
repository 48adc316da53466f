// Every timeline that needs no table. Browsers load this, so it must never import one.
import type { Move, Position, Puzzle } from '../puzzle/puzzle.ts';
import { afterMove, explainIllegalMove, judgeMove } from '../puzzle/rules.ts';
import { frameStewartStep } from './frame-stewart.ts';
import { iterativeTimeline } from './iterative.ts';
import { resolveMethod, towerRod } from './methods.ts';
import { checkedMoveNumber } from './move-number.ts';
import type { Method, Timeline } from './solver.ts';
import { stepsTimeline } from './steps.ts';
import { threeRodSteps } from './three-rods.ts';

export { methodsFor } from './methods.ts';

/**
 * The solver's own moves, or undefined where they come from a table.
 * Throws a RangeError where the method cannot solve the puzzle.
 */
export function formulaTimeline(puzzle: Puzzle, method: Method): Timeline | undefined {
  const { rods, disks, start, goal } = puzzle;
  const used = resolveMethod(puzzle, method);
  const from = towerRod(start);
  if (from === goal) return stepsTimeline(start, []);
  if (rods === 3 && used !== 'iterative') return stepsTimeline(start, threeRodSteps(puzzle, start));
  if (used === 'shortest' || from === undefined) return undefined;
  const spares = Array.from({ length: rods }, (_, rod) => rod).filter((rod) => rod !== from && rod !== goal);
  const firstSpare = Math.min(...spares);
  if (used === 'iterative') return iterativeTimeline(disks, from, goal, firstSpare);
  return stepsTimeline(start, [frameStewartStep(0, disks, from, goal, used === 'recursive' ? [firstSpare] : spares)]);
}

/** A seek replays fewer moves than this. */
const MOVES_PER_CHECKPOINT = 256;

/** Any legal moves, whether or not they solve the puzzle. Throws a RangeError that names the first illegal one. */
export function scriptedTimeline(puzzle: Puzzle, moves: readonly Move[]): Timeline {
  const script = [...moves];
  const length = BigInt(script.length);
  const checkpoints = checkpointsOf(puzzle, script);
  return {
    length,
    moves: (): Iterable<Move> => script.values(),
    positionAt(move: bigint | number): Position {
      const played = Number(checkedMoveNumber(move, length));
      const passed = Math.floor(played / MOVES_PER_CHECKPOINT);
      const since = script.slice(passed * MOVES_PER_CHECKPOINT, played);
      return Object.freeze(since.reduce(afterMove, checkpoints[passed] ?? puzzle.start));
    },
  };
}

function checkpointsOf(puzzle: Puzzle, moves: readonly Move[]): Position[] {
  let position = puzzle.start;
  const checkpoints = [position];
  moves.forEach((move, index) => {
    const result = judgeMove(puzzle, position, move);
    if (!result.ok) {
      throw new RangeError(
        `Move ${index + 1} is illegal. ${explainIllegalMove(puzzle, position, move, result.reason)}`,
      );
    }
    position = afterMove(position, move);
    if ((index + 1) % MOVES_PER_CHECKPOINT === 0) checkpoints.push(position);
  });
  return checkpoints;
}
