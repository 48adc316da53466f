import { LIMITS } from '../limits.ts';
import { checkPosition, type Move, makePuzzle, type Position, type Puzzle } from '../puzzle/puzzle.ts';
import { afterMove } from '../puzzle/rules.ts';
import { guideFor } from './guides.ts';
import { resolveMethod } from './methods.ts';
import { maxExactDisks } from './par.ts';
import type { Guide, Solver, SolverOptions, Timeline } from './solver.ts';
import { ensureTable } from './table/tables.ts';
import { formulaTimeline, scriptedTimeline } from './timeline.ts';

/** Rejects with a RangeError that says what is allowed, if the puzzle is invalid or the method cannot solve it. */
export async function solverFor(puzzle: Puzzle, options: SolverOptions = {}): Promise<Solver> {
  const checked = makePuzzle(puzzle);
  // Refuse before building a table for nothing.
  const method = resolveMethod(checked, options.method);
  await prepareSolver(checked);
  return readySolver(checked, { method });
}

/** Builds the table that this size needs, if any. It rejects no size: judging the puzzle is left to `readySolver`. */
export async function prepareSolver({ rods, disks }: Pick<Puzzle, 'rods' | 'disks'>): Promise<void> {
  const whole = Number.isInteger(rods) && Number.isInteger(disks);
  if (whole && rods > 3 && rods <= LIMITS.maxRods && disks >= 1 && disks <= maxExactDisks(rods))
    await ensureTable(rods, disks);
}

/** `solverFor` without the wait, for use once `prepareSolver` has resolved. */
export function readySolver(unchecked: Puzzle, options: SolverOptions = {}): Solver {
  const puzzle = makePuzzle(unchecked);
  const method = resolveMethod(puzzle, options.method);
  const guide = guideFor(puzzle);
  const least = guide.movesLeft(puzzle.start);
  let timeline = formulaTimeline(puzzle, method);
  // Races never ask for the moves, so a walk through the table waits until someone does.
  const solution = (): Timeline => {
    timeline ??= scriptedTimeline(puzzle, bestMoves(guide, puzzle.start));
    return timeline;
  };
  const par = timeline?.length ?? least ?? solution().length;
  const checked = (position: Position): Position => {
    checkPosition(puzzle, position);
    return position;
  };
  return Object.freeze({
    puzzle,
    method,
    par,
    optimal: par === least,
    movesLeft: (position: Position): bigint | undefined => guide.movesLeft(checked(position)),
    bestMove: (position: Position): Move | undefined => guide.bestMove(checked(position)),
    moves: (): Iterable<Move> => solution().moves(),
    positionAt: (move: bigint | number): Position => solution().positionAt(move),
  });
}

function bestMoves(guide: Guide, start: Position): Move[] {
  const moves: Move[] = [];
  let position = start;
  for (let move = guide.bestMove(position); move; move = guide.bestMove(position)) {
    moves.push(move);
    position = afterMove(position, move);
  }
  return moves;
}
