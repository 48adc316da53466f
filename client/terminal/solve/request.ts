import { LIMITS } from '../../../shared/limits.ts';
import { formatRod, parsePosition } from '../../../shared/puzzle/notation.ts';
import { isRod, makePuzzle, type Position, RULES } from '../../../shared/puzzle/puzzle.ts';
import type { Solver } from '../../../shared/solver/solver.ts';
import { solverFor } from '../../../shared/solver/solver-for.ts';
import { UsageError, wholeNumber } from '../input.ts';

export interface PuzzleFlags {
  readonly disks?: string;
  readonly rods?: string;
  readonly rule?: string;
  readonly start?: string;
}

export async function requestedSolver(flags: PuzzleFlags): Promise<Solver> {
  const rods = Number(wholeNumber(flags.rods ?? '3', 'The number of rods', LIMITS.minRods, LIMITS.maxRods));
  const start = flags.start === undefined ? undefined : readStart(flags.start, rods);
  const typedDisks = flags.disks ?? start?.length.toString();
  if (typedDisks === undefined) throw new UsageError(`Give --disks, a whole number from 1 to ${LIMITS.maxDisks}.`);
  const disks = Number(wholeNumber(typedDisks, 'The number of disks', 1, LIMITS.maxDisks));
  const rule = RULES.find((name) => name === (flags.rule ?? 'classic').trim().toLowerCase());
  if (!rule) throw new UsageError('The rule must be classic, adjacent or cyclic.');
  try {
    return await solverFor(makePuzzle({ disks, rods, rule, start }));
  } catch (error) {
    throw error instanceof RangeError ? new UsageError(error.message) : error;
  }
}

function readStart(typed: string, rods: number): Position {
  const start = parsePosition(
    typed
      .normalize('NFKC')
      .toUpperCase()
      .replace(/[\s,-]/g, ''),
  );
  if (start.length > 0 && start.every((rod) => isRod(rod, rods))) return start;
  throw new UsageError(
    `The start must be a letter from A to ${formatRod(rods - 1)} for each disk, smallest disk first.`,
  );
}
