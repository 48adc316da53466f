import type { Move, Position, Puzzle } from '../puzzle/puzzle.ts';

export const METHODS = ['shortest', 'recursive', 'iterative', 'frame-stewart'] as const;
export type Method = (typeof METHODS)[number];

/** A sequence of moves that can be entered anywhere without playing what came before. */
export interface Timeline {
  readonly length: bigint;
  moves(): Iterable<Move>;
  /** The position after this many moves. */
  positionAt(move: bigint): Position;
}

export interface Solver {
  readonly puzzle: Puzzle;
  readonly method: Method;
  /** The number of moves in this solver's solution from the puzzle's start. */
  readonly par: bigint;
  /** False where par is only the best known. */
  readonly optimal: boolean;
  /** Exact; undefined where no exact answer is known. */
  movesLeft(position: Position): bigint | undefined;
  /** Undefined when solved, or not known. */
  bestMove(position: Position): Move | undefined;
  /** Lazily, from the puzzle's start. */
  moves(): Iterable<Move>;
  /** The position after this many of those moves, without playing them. */
  positionAt(move: bigint): Position;
}

export interface SolverOptions {
  readonly method?: Method;
}
