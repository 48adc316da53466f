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
  readonly target?: string;
}

export async function requestedSolver(flags: PuzzleFlags): Promise<Solver> {
  const rods = Number(wholeNumber(flags.rods ?? '3', 'The number of rods', LIMITS.minRods, LIMITS.maxRods));
  const start = readPosition(flags.start, rods, 'start');
  const target = readPosition(flags.target, rods, 'target');
  const typedDisks = flags.disks ?? (start ?? target)?.length.toString();
  if (typedDisks === undefined) throw new UsageError(`Give --disks, a whole number from 1 to ${LIMITS.maxDisks}.`);
  const disks = Number(wholeNumber(typedDisks, 'The number of disks', 1, LIMITS.maxDisks));
  const rule = RULES.find((name) => name === (flags.rule ?? 'classic').trim().toLowerCase());
  if (!rule) throw new UsageError('The rule must be classic, adjacent or cyclic.');
  try {
    return await solverFor(makePuzzle({ disks, rods, rule, start, target }));
  } catch (error) {
    throw error instanceof RangeError ? new UsageError(error.message) : error;
  }
}

function readPosition(typed: string | undefined, rods: number, name: string): Position | undefined {
  if (typed === undefined) return undefined;
  const position = parsePosition(
    typed
      .normalize('NFKC')
      .toUpperCase()
      .replace(/[\s,-]/g, ''),
  );
  if (position.length > 0 && position.every((rod) => isRod(rod, rods))) return position;
  throw new UsageError(
    `The ${name} must be a letter from A to ${formatRod(rods - 1)} for each disk, smallest disk first.`,
  );
}
