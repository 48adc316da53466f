// What is known of a size of puzzle without building any table.
import { LIMITS } from '../limits.ts';
import { makePuzzle, type Puzzle } from '../puzzle/puzzle.ts';
import { bestSplit } from './frame-stewart.ts';
import { threeRodDistance } from './three-rods.ts';

type Size = Pick<Puzzle, 'rods' | 'disks' | 'rule'>;

/** The most disks for which moves left is known from every position. On four rods or more, a table sets it. */
export function maxExactDisks(rods: number): number {
  if (rods === 3) return LIMITS.maxDisks;
  return rods === 4 ? 12 : 10;
}

export function isExact({ rods, disks, rule }: Size): boolean {
  return (rods === 3 || rule === 'classic') && disks <= maxExactDisks(rods);
}

/** From the first rod to the last. Only the best known where there are five rods or more and it is not exact. */
export function towerPar({ rods, disks, rule }: Size): bigint {
  const puzzle = makePuzzle({ rods, disks, rule });
  return rods === 3 ? threeRodDistance(puzzle, puzzle.start) : bestSplit(disks, rods).length;
}

export function maxRaceDisks({ rods, rule }: Omit<Size, 'disks'>): number {
  const canRace = (size: Size): boolean => towerPar(size) <= LIMITS.maxRacePar && isExact(size);
  let disks = 0;
  while (canRace({ rods, disks: disks + 1, rule })) disks++;
  return disks;
}
