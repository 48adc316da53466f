// A game's history. Each step knows all that the page shows of it, so a move costs the same however long the game.
import type { Move, Position, Puzzle } from '../../../../shared/puzzle/puzzle.ts';
import { afterMove } from '../../../../shared/puzzle/rules.ts';
import { type WrongRod, wrongRod } from '../../../../shared/solver/wrong-rod.ts';

export interface Step {
  readonly position: Position;
  /** Moves since the start, the solver's among them. */
  readonly made: bigint;
  /** The move that led here. The start has none, and nor has a stretch played by the solver. */
  readonly move?: Move;
  readonly astray?: WrongRod;
  /** The move that laid the foot of the tower now going up. */
  readonly foot?: { readonly before: Position; readonly move: Move };
}

/** `wrongRod` reads a whole game, but its answer rests only on the tower's foot and on where the smallest disk is. */
export function stepAfter(puzzle: Puzzle, last: Step, move: Move): Step {
  const disk = last.position.indexOf(move[0]) + 1;
  const position = afterMove(last.position, move);
  const foot = disk === 1 || disk < (last.astray?.disk ?? 0) ? last.foot : { before: last.position, move };
  const astray =
    foot && wrongRod({ ...puzzle, start: foot.before }, [foot.move, [foot.before[0] ?? 0, position[0] ?? 0]]);
  return { position, made: last.made + 1n, move, astray, foot };
}
