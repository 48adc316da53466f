import type { Move, Position, Puzzle } from '../puzzle/puzzle.ts';

export const METHODS = ['shortest', 'recursive', 'iterative', 'frame-stewart'] as const;
export type Method = (typeof METHODS)[number];

/** A sequence of moves that can be entered anywhere without playing what came before. */
export interface Timeline {
  readonly length: bigint;
  moves(): Iterable<Move>;
  /** The position after this many moves. */
  positionAt(move: bigint | number): Position;
}

/** What is known of the way to one goal, wherever a player stands. */
export interface Guide {
  /** Exact; undefined where no exact answer is known. */
  movesLeft(position: Position): bigint | undefined;
  /** Undefined when solved, or not known. */
  bestMove(position: Position): Move | undefined;
}

export interface Solver extends Guide {
  readonly puzzle: Puzzle;
  /** The method used: `shortest` becomes `frame-stewart` where there are too many disks for an exact answer. */
  readonly method: Method;
  /** The number of moves in this solver's solution from the puzzle's start. */
  readonly par: bigint;
  /** Whether par is proven the least possible. False where it is only the best known, or the method wastes moves. */
  readonly optimal: boolean;
  /** Lazily, from the puzzle's start. */
  moves(): Iterable<Move>;
  /** The position after this many of those moves, without playing them. */
  positionAt(move: bigint | number): Position;
}

export interface SolverOptions {
  readonly method?: Method;
}
