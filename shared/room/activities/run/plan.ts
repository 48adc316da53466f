import { formatNumber } from '../../../format.ts';
import { LIMITS } from '../../../limits.ts';
import { formatMove, parseMove } from '../../../puzzle/notation.ts';
import { isSolved, type Puzzle } from '../../../puzzle/puzzle.ts';
import { afterMove, requireLegal } from '../../../puzzle/rules.ts';
import { RefusalError } from '../../../refusals.ts';
import { isExact } from '../../../solver/par.ts';
import type { Method } from '../../../solver/solver.ts';
import { readySolver } from '../../../solver/solver-for.ts';
import { formulaTimeline } from '../../../solver/timeline.ts';
import type { RunPlan } from './run.ts';

export function solverPlan(puzzle: Puzzle, asked: Method): RunPlan {
  const solver = readySolver(puzzle, { method: asked });
  const { method, optimal, par } = solver;
  // Solutions that come from a table are short, and sending one spares every phone from building the table.
  const script = formulaTimeline(puzzle, method) ? {} : { script: Array.from(solver.moves(), formatMove).join(' ') };
  return { puzzle, method, optimal, length: String(par), ...script };
}

export function givenPlan(puzzle: Puzzle, script: string): RunPlan {
  const moves = script.split(' ').map(parseMove);
  if (moves.length > LIMITS.presentedMoves) {
    throw new RefusalError(
      'too-many-moves',
      `A room can be shown ${formatNumber(LIMITS.presentedMoves)} given moves.`,
      { most: LIMITS.presentedMoves },
    );
  }
  let position = puzzle.start;
  for (const [index, move] of moves.entries()) {
    requireLegal(puzzle, position, move, `Move ${index + 1} is illegal. `);
    position = afterMove(position, move);
  }
  const optimal = isSolved(puzzle, position) && isExact(puzzle) && readySolver(puzzle).par === BigInt(moves.length);
  return { puzzle, method: 'given', optimal, length: String(moves.length), script };
}
