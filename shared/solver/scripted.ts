import type { Move, Position, Puzzle } from '../puzzle/puzzle.ts';
import { afterMove, explainIllegalMove, judgeMove } from '../puzzle/rules.ts';
import { checkedMoveNumber } from './move-number.ts';
import type { Timeline } from './solver.ts';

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
