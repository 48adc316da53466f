// The way to the goal from wherever a game stands, as far as it is known.

import { formatPosition } from '../../../../shared/puzzle/notation.ts';
import { type Position, type Puzzle, towerOn } from '../../../../shared/puzzle/puzzle.ts';
import { type DiskMove, moveBetween } from '../../../../shared/puzzle/rules.ts';
import { methodsFor } from '../../../../shared/solver/methods.ts';
import { solverFor } from '../../../../shared/solver/solver-for.ts';
import type { Step } from './steps.ts';

export interface Route {
  readonly length: bigint;
  /** Whether no way is shorter. Otherwise it is the best known. */
  readonly proven: boolean;
  positionAt(move: bigint): Position;
}

/** Undefined where none is known. Any table that it needs is built in slices, which leave the page free. */
export async function routeFrom(puzzle: Puzzle, { position, made }: Step): Promise<Route | undefined> {
  const direct = await solve(puzzle, position);
  if (direct) return direct;
  // Beyond the tables, a player who has kept to the solver's way from the start can be shown the rest of it.
  const whole = await solve(puzzle, puzzle.start);
  if (!whole || made > whole.length) return undefined;
  if (formatPosition(whole.positionAt(made)) !== formatPosition(position)) return undefined;
  return { length: whole.length - made, proven: whole.proven, positionAt: (move) => whole.positionAt(made + move) };
}

/** Large disks that are already home never move again, so leaving them out can bring a puzzle within the tables. */
async function solve(puzzle: Puzzle, position: Position): Promise<Route | undefined> {
  const disks = puzzle.target?.length ?? Math.max(1, position.findLastIndex((rod) => rod !== puzzle.goal) + 1);
  const rest = { ...puzzle, disks, start: position.slice(0, disks) };
  if (methodsFor(rest).length === 0) return undefined;
  const solver = await solverFor(rest);
  const home = towerOn(puzzle.goal, puzzle.disks - disks);
  return { length: solver.par, proven: solver.optimal, positionAt: (move) => [...solver.positionAt(move), ...home] };
}

/** The route must have a move left. */
export function firstMoveOf(route: Route): DiskMove {
  return moveBetween(route.positionAt(0n), route.positionAt(1n));
}
