// A kind of puzzle: what a player picks, and what records are kept for.
import { LIMITS } from '../../../shared/limits.ts';
import { formatRod, parseRod } from '../../../shared/puzzle/notation.ts';
import { makePuzzle, type Puzzle, RULES, towerOn } from '../../../shared/puzzle/puzzle.ts';
import { towerRod } from '../../../shared/solver/methods.ts';
import { maxExactDisks } from '../../../shared/solver/par.ts';
import { scramble } from '../../../shared/solver/scramble.ts';

export interface Kind extends Omit<Puzzle, 'start' | 'target'> {
  readonly scramble: boolean;
  /** A scramble with a target. Its `goal` is always the last rod, and means nothing. */
  readonly shape?: boolean;
}

export const FIRST_KIND: Kind = { disks: 3, rods: 3, rule: 'classic', goal: 2, scramble: false };

export function maxDisksOf({ rods, scramble: scrambled }: Pick<Kind, 'rods' | 'scramble'>): number {
  return scrambled ? maxExactDisks(rods) : LIMITS.maxDisks;
}

export function shapeKind(disks: number): Kind {
  return { ...FIRST_KIND, disks, scramble: true, shape: true };
}

/** On the first rod or, where that is the goal, the last. */
export function towerOf({ disks, rods, rule, goal }: Omit<Puzzle, 'start'>): Puzzle {
  return makePuzzle({ disks, rods, rule, goal, start: towerOn(goal === 0 ? rods - 1 : 0, disks) });
}

export function isTheTower(puzzle: Puzzle): boolean {
  return !puzzle.target && towerRod(puzzle.start) === towerOf(puzzle).start[0];
}

export function puzzleOf(kind: Kind, seed: string): Puzzle {
  if (!kind.scramble) return towerOf(kind);
  if (kind.shape) return scramble({ ...kind, seed });
  // A scramble's goal is the last rod. Turning the whole board brings it to any other.
  const start = scramble({ ...kind, seed }).start.map((rod) => (rod + kind.goal + 1) % kind.rods);
  return makePuzzle({ ...kind, start });
}

/** The nearest kind that can be dealt. */
export function kindOf(puzzle: Puzzle): Kind {
  const { disks, rods, rule, goal } = puzzle;
  if (puzzle.target) return shapeKind(disks);
  return { disks, rods, rule, goal, scramble: towerRod(puzzle.start) === undefined && disks <= maxExactDisks(rods) };
}

/** `5 3 classic C tower`. Stored records go by it, so it never changes. */
export function formatKind({ disks, rods, rule, goal, scramble: scrambled, shape }: Kind): string {
  return `${disks} ${rods} ${rule} ${formatRod(goal)} ${shape ? 'shape' : scrambled ? 'scramble' : 'tower'}`;
}

/** Undefined for anything that `formatKind` could not have written. */
export function parseKind(text: string): Kind | undefined {
  const [disks, rods, typedRule, goal = '', start] = text.split(' ');
  const rule = RULES.find((known) => known === typedRule);
  if (!rule) return undefined;
  const kind =
    start === 'shape'
      ? shapeKind(Number(disks))
      : { disks: Number(disks), rods: Number(rods), rule, goal: parseRod(goal), scramble: start === 'scramble' };
  try {
    towerOf(kind);
  } catch {
    return undefined;
  }
  return kind.disks <= maxDisksOf(kind) && formatKind(kind) === text ? kind : undefined;
}
