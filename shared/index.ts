// The package's main entry. Everything named here is a promise to other programs.
export { Disk } from './puzzle/disk.ts';
export { type Move, makePuzzle, type Position, type Puzzle, type PuzzleOptions, type Rule } from './puzzle/puzzle.ts';
export { Rod } from './puzzle/rod.ts';
export type { MoveResult } from './puzzle/rules.ts';
export { TowerOfHanoi } from './puzzle/tower-of-hanoi.ts';
export type { IllegalMoveReason } from './refusals.ts';
export { checkSolution } from './solutions/check.ts';
export type { Finding, LineRange } from './solutions/findings.ts';
export type { CheckOptions } from './solutions/options.ts';
export type { CheckResult, Verdict } from './solutions/result.ts';
export { dailyPuzzle } from './solver/daily.ts';
export { type ScrambleOptions, scramble } from './solver/scramble.ts';
export type { Method, Solver, SolverOptions } from './solver/solver.ts';
export { solverFor } from './solver/solver-for.ts';
export type { Mistake } from './textbook/mistakes.ts';
