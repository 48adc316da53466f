import { LIMITS } from '../limits.ts';

export const RULES = ['classic', 'adjacent', 'cyclic'] as const;
export type Rule = (typeof RULES)[number];

export type Move = readonly [from: number, to: number];

/** The rod of each disk, smallest disk first. Every such list is a legal position. */
export type Position = readonly number[];

export interface Puzzle {
  readonly rods: number;
  readonly disks: number;
  readonly rule: Rule;
  readonly start: Position;
  /** The rod on which the whole tower must end. In a shape, that of the largest disk. */
  readonly goal: number;
  /** Only in a shape: the position to reach. */
  readonly target?: Position;
}

export interface PuzzleOptions {
  readonly disks: number;
  readonly rods?: number;
  readonly rule?: Rule;
  readonly start?: Position;
  readonly goal?: number;
  /** Makes it a shape, and takes the place of `goal`. */
  readonly target?: Position;
}

/** Three rods and the classic rule, from the first rod to the last, unless told otherwise. */
export function makePuzzle(options: PuzzleOptions): Puzzle {
  const { disks, rods = 3, rule = 'classic', start, goal = rods - 1, target } = options;
  if (!isBetween(disks, 1, LIMITS.maxDisks)) {
    throw new RangeError(`The number of disks must be a whole number from 1 to ${LIMITS.maxDisks}.`);
  }
  if (!isBetween(rods, LIMITS.minRods, LIMITS.maxRods)) {
    throw new RangeError(`The number of rods must be a whole number from ${LIMITS.minRods} to ${LIMITS.maxRods}.`);
  }
  if (!RULES.includes(rule)) throw new RangeError('The rule must be classic, adjacent or cyclic.');
  if (rule !== 'classic' && rods !== 3) throw new RangeError(`The ${rule} rule is played on 3 rods only.`);
  if (!isRod(goal, rods)) throw new RangeError(`The goal must be one of the ${rods} rods, counted from 0.`);
  const position = start ?? towerOn(0, disks);
  checkPosition({ disks, rods }, position, 'The start');
  const puzzle = { rods, disks, rule, start: Object.freeze([...position]), goal };
  if (target === undefined) return Object.freeze(puzzle);
  if (!canBeShape(puzzle)) throw new RangeError('A target needs 3 rods and the classic rule.');
  checkPosition(puzzle, target, 'The target');
  return Object.freeze({ ...puzzle, goal: target.at(-1) ?? goal, target: Object.freeze([...target]) });
}

export function canBeShape({ rods, rule }: Pick<Puzzle, 'rods' | 'rule'>): boolean {
  return rods === 3 && rule === 'classic';
}

/** Throws a RangeError unless the position belongs to a puzzle of this size. */
export function checkPosition(
  { disks, rods }: Pick<Puzzle, 'disks' | 'rods'>,
  position: Position,
  subject = 'A position',
): void {
  if (!Array.isArray(position) || position.length !== disks) {
    throw new RangeError(`${subject} must name one rod for each disk: ${disks} in all, smallest disk first.`);
  }
  for (const rod of position) {
    if (!isRod(rod, rods)) throw new RangeError(`${subject} may use only the puzzle's ${rods} rods, counted from 0.`);
  }
}

export function isRod(rod: number, rods: number): boolean {
  return isBetween(rod, 0, rods - 1);
}

export function towerOn(rod: number, disks: number): Position {
  return new Array<number>(disks).fill(rod);
}

export function isTowerOn(rod: number, position: Position): boolean {
  return position.every((other) => other === rod);
}

export function isSolved({ goal, target }: Pick<Puzzle, 'goal' | 'target'>, position: Position): boolean {
  return position.every((rod, disk) => rod === (target?.[disk] ?? goal));
}

function isBetween(value: number, least: number, most: number): boolean {
  return Number.isInteger(value) && value >= least && value <= most;
}

export function samePuzzle(a: Puzzle, b: Puzzle | undefined): boolean {
  return (
    a.rods === b?.rods && a.rule === b.rule && `${a.start} ${a.goal} ${a.target}` === `${b.start} ${b.goal} ${b.target}`
  );
}

export function sameMove(a: Move, b: Move | undefined): boolean {
  return a[0] === b?.[0] && a[1] === b[1];
}
